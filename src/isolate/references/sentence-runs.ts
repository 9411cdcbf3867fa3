import { identify } from "../../content/identifiers.js";
import type { Span } from "../../contract.js";
import { isStopWord } from "../../text/words.js";
import { lettersOf } from "./plain-text.js";

export interface Phrase {
  /** The key that holds it. */
  key: string;
  text: string;
}

type Screen = (text: string) => Promise<Span[]>;

/** About half the words of a sentence are function words. Few in a list of names or titles are. */
const RUN = { words: 8, functionWords: 4 };

const SCHEME_OR_SUFFIX = /^https?:\/\/(www\.)?|\.[a-z]+(?=[/?#]|$)/gi;

/** The phrases that make a sentence when they are read in a row, in the whole value or down one of its columns. */
export async function phrasesInSentences(phrases: Phrase[], screen: Screen): Promise<Set<string>> {
  const columns = new Map<string, string[]>();
  for (const { key, text } of phrases) {
    if (!columns.has(key)) columns.set(key, []);
    columns.get(key)?.push(text);
  }
  const rows = [phrases.map(({ text }) => text), ...(columns.size > 1 ? columns.values() : [])]
    .map((texts) => [...new Set(texts)].filter(hasWords))
    .filter(({ length }) => length > 1);
  return new Set([...rows.flatMap(inProse), ...(await inFlaggedText(rows, screen))]);
}

function hasWords(text: string): boolean {
  return lettersOf(text).some(({ length }) => length > 1) || /\P{ASCII}/u.test(text);
}

/** An address counts for the words that it spells. */
function asRead(text: string): string {
  return identify(text) ? lettersOf(text.replace(SCHEME_OR_SUFFIX, " ")).join(" ") : text;
}

function inProse(texts: string[]): string[] {
  const words = texts.flatMap((text) =>
    lettersOf(asRead(text)).map((word) => ({ text, isFunction: word.length > 1 && isStopWord(word) })),
  );
  return words.flatMap((_, start) => {
    const run = words.slice(start, start + RUN.words);
    return run.filter(({ isFunction }) => isFunction).length >= RUN.functionWords ? run.map(({ text }) => text) : [];
  });
}

async function inFlaggedText(rows: string[][], screen: Screen): Promise<string[]> {
  let joined = "";
  const placed = rows.flatMap((texts) =>
    texts.map((text, index) => {
      const start = joined.length;
      joined += asRead(text) + (index === texts.length - 1 ? "\n\n" : " ");
      return { text, start, end: joined.length };
    }),
  );
  const spans = joined ? await screen(joined) : [];
  return placed
    .filter(({ start, end }) => spans.some((span) => span.start < end && start < span.end))
    .map(({ text }) => text);
}
