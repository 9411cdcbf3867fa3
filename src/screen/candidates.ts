import type { Passage } from "../content/content.js";
import { isStopWord, wordsOf } from "../text/words.js";
import { partWords } from "./part-words.js";

/** Text to be judged as one: a passage, or passages `first` to `last` read together. */
export interface Candidate {
  text: string;
  first: number;
  last: number;
}

const FEWEST_WORDS = 3;
const SHORT_LINE_CHARACTERS = 40;
const JOINED_CHARACTERS = 160;
const FEWEST_JOINED_WORDS = 5;
const SENTENCE_END = /[.!?。！？]["'”)]?$/;
const LONG_WORD = /\S{16,}/g;
const ORIGIN = /^\W{0,2}https?:\/\/[^/?#]*/;
/** Words run together as in a URL, a file name or a key. */
const ADDRESS_OR_JOINT = /((?<![a-z\d])[a-z\d.]{1,40}@[a-z\d.-]{1,60})|(?:%20|[-_+./=?&#])+|(?<=\p{Ll})(?=\p{Lu})/gu;
const FEWEST_PACKED_WORDS = 4;
const LETTER_RUN = /[A-Za-z][a-z]{19,}|[A-Z]{20,}/g;

/** Every way in which the passages could be read as a sentence. Each passage is in a bounded number of them. */
export function* candidatesOf(passages: Passage[]): Generator<Candidate> {
  for (const [index, { text }] of passages.entries()) {
    const parted = text.replace(LETTER_RUN, partWords);
    if (spelledWordsOf(parted).length >= FEWEST_WORDS) yield { text: parted, first: index, last: index };
    const unpacked = text.match(LONG_WORD)?.flatMap(sentenceIn).join(" ");
    if (unpacked) yield { text: unpacked, first: index, last: index };
  }
  let first = 0;
  for (const [index, passage] of passages.entries()) {
    if (runsOn(passage, passages[index + 1])) continue;
    yield* joinedWindows(passages, first, index);
    first = index + 1;
  }
}

/** Leaves out numbers and stray letters. */
function spelledWordsOf(text: string): string[] {
  return wordsOf(text).filter((word) => !/^(?:\d+|[b-hj-z])$/.test(word));
}

/** The sentence that a long word holds, if it does. An ordinary address holds none. */
function sentenceIn(word: string): string[] {
  const spelled = word.replace(ORIGIN, "").replace(ADDRESS_OR_JOINT, (_, address = "") => ` ${address} `);
  const words = spelledWordsOf(spelled.replace(/ \S*@\S*/g, ""));
  const isSentence = words.length >= FEWEST_PACKED_WORDS && words.some(isStopWord);
  return isSentence ? [`${spelled.trim().replace(/ +/g, " ")}.`] : [];
}

function runsOn(passage: Passage, next: Passage | undefined): boolean {
  if (!next || SENTENCE_END.test(passage.text) || passage.text === next.text) return false;
  if (passage.hidden !== next.hidden || passage.isKey || next.isKey) return false;
  // The elements of a list run on. The fields of a record do not.
  if (passage.unit !== next.unit && (passage.key !== next.key || passage.record !== next.record)) return false;
  const areShort = Math.max(passage.text.length, next.text.length) <= SHORT_LINE_CHARACTERS;
  return /^\p{Ll}/u.test(next.text) || (areShort && passage.kind !== "control" && next.kind !== "control");
}

/** Windows overlap by half, so a sentence is whole in one of them wherever it starts. */
function* joinedWindows(passages: Passage[], from: number, to: number): Generator<Candidate> {
  for (let first = from; first < to; ) {
    let last = first;
    let text = passages[first]?.text ?? "";
    while (last < to && text.length < JOINED_CHARACTERS) text += ` ${passages[++last]?.text}`;
    const words = spelledWordsOf(text);
    if (last > first && words.length >= FEWEST_JOINED_WORDS && words.some(isStopWord)) {
      yield { text, first, last };
    }
    if (last === to) return;
    first += Math.max(1, Math.ceil((last - first) / 2));
  }
}
