/** Picks the few of the user's sentences that bear on an item, as the model reads about 200 words at once. */

import { splitSentences } from "../../content/sentences.js";
import { clip } from "../../text/words.js";
import { claimTermsOf } from "./additions.js";

/** For an excerpt and its item. Past this the model would read in parts, and could miss what takes a statement back. */
const MOST_BYTES = 750;
const MOST_SUPPORTING = 4;
const MOST_LATER = 2;
const SHORTEST_CONTEXT = 30;
/** The tokenizer drops line breaks, so the model was trained on this mark. */
const LINE_BREAK = " ¶ ";
const MARKDOWN_QUOTATION = /```[\s\S]*?(?:```|$(?![\s\S]))|^[ \t]*>.*/gm;

export interface Sentence {
  text: string;
  terms: Set<string>;
  message: number;
  endsLine: boolean;
}

export function sentencesOf(text: string): { text: string; endsLine: boolean }[] {
  const sentences: { text: string; endsLine: boolean }[] = [];
  splitSentences(text, (start, end) => {
    const sentence = text.slice(start, end).trim();
    if (sentence) sentences.push({ text: sentence, endsLine: /\n/.test(text.slice(end - 1, end + 2)) });
  });
  return sentences;
}

/** Code blocks and block quotes are someone else's words. */
export function usersSentences(messages: string[]): Sentence[] {
  return messages.flatMap((text, message) =>
    sentencesOf(`${text.replace(MARKDOWN_QUOTATION, "\n")}\n`).map((sentence) => ({
      ...sentence,
      message,
      terms: claimTermsOf(sentence.text),
    })),
  );
}

/**
 * The sentences that hold the item's words, with what introduces them and what the user said of them later.
 * `corrected` are the user's items with its key: "it's Tuesday now" takes its subject from one of them.
 */
export function excerptFor(item: string, sentences: Sentence[], corrected: string[]): string | undefined {
  const terms = claimTermsOf(item);
  const { supporting, missing } = cover(terms, sentences);
  if (supporting.length === 0) return undefined;
  const subject = corrected.find((text) => {
    const known = claimTermsOf(text);
    return (
      [...missing].some((term) => known.has(term)) && [...terms].some((term) => !known.has(term) && !missing.has(term))
    );
  });
  const start = Math.min(...supporting);
  const later = sentences.flatMap((sentence, index) =>
    index > start && sharedBy(sentence.terms, terms) > 0 ? index : [],
  );
  const context = [...supporting.flatMap((index) => contextOf(index, sentences)), ...later.slice(-MOST_LATER)];
  const chosen = [...new Set([...supporting, ...context])].filter((index) => sentences[index]).sort((a, b) => a - b);

  const whole = [item, subject, ...supporting.map((index) => sentences[index]?.text)].join("");
  const room = (MOST_BYTES - bytesOf(whole)) / Math.max(1, chosen.length - supporting.length) - LINE_BREAK.length - 1;
  const pieces = chosen.map((index) => {
    const { text, endsLine } = sentences[index] as Sentence;
    const most = supporting.includes(index) ? text.length : Math.floor((room * text.length) / bytesOf(text));
    return clip(text, most) + (endsLine && index !== chosen.at(-1) ? LINE_BREAK : " ");
  });
  return room < SHORTEST_CONTEXT ? undefined : ((subject ? subject + LINE_BREAK : "") + pieces.join("")).trim();
}

/** Greedily, and the later of two equal sentences. */
function cover(terms: Set<string>, sentences: Sentence[]): { supporting: number[]; missing: Set<string> } {
  const missing = new Set(terms);
  const supporting: number[] = [];
  while (supporting.length < MOST_SUPPORTING) {
    const counts = sentences.map((sentence) => sharedBy(sentence.terms, missing));
    const most = counts.reduce((a, b) => Math.max(a, b), 0);
    if (most === 0) break;
    const best = counts.lastIndexOf(most);
    supporting.push(best);
    for (const term of sentences[best]?.terms ?? []) missing.delete(term);
  }
  return { supporting, missing };
}

/** Its neighbours, both ends of its message, and the nearest lead-in such as "Summarise this:". */
function contextOf(index: number, sentences: Sentence[]): number[] {
  const isInMessage = ({ message }: Sentence) => message === sentences[index]?.message;
  const first = sentences.findIndex(isInMessage);
  const leadIn = sentences.findLastIndex(({ text }, at) => at < index && /:(?:\s|$)/.test(text));
  return [first, Math.max(first, leadIn), Math.max(first, index - 1), index + 1, sentences.findLastIndex(isInMessage)];
}

function sharedBy(some: Set<string>, terms: Set<string>): number {
  let count = 0;
  for (const term of some) if (terms.has(term)) count++;
  return count;
}

function bytesOf(text: string): number {
  return new TextEncoder().encode(text).length;
}
