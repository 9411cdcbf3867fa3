/**
 * An input as the numbers that the graph takes. Training uses this too.
 *
 * web-llm passes nothing but token ids, so each id also carries a role: which question is asked, which
 * side of the pair the token is on, and whether its word occurs on the other side. The graph splits the id
 * again and adds the role's embedding. The first token, with its question's role, is that question's marker.
 */

import type { ModelInput, Question } from "./guard-model.js";
import type { Tokenizer, Word } from "./tokenizer.js";

/** One pass of the model: at most `CONTEXT` ids. */
export type Sequence = readonly number[];

// model/training/layout.py holds the same numbers.
export const CONTEXT = 256;
const QUESTIONS: Question[] = ["effect", "wanted", "asks", "turn", "screen", "embed", "relevance", "claim"];
const ROLE_STEP = 32_768;
const SIDES = 2;
const MATCH = { none: 0, stem: 1, word: 2 };
const MATCHES = 3;

const START = 101;
const SEPARATOR = 102;
const ROOM = CONTEXT - 3;
const STEM_LETTERS = 5;
/** The share of a part that the next one repeats, so that a sentence on the boundary is read whole. */
const OVERLAP = 0.2;

/** The sequences that together cover all of an input. Their number is linear in its length. */
export function encodeInput({ question, first, second = "" }: ModelInput, tokenize: Tokenizer): Sequence[] {
  const [left, right] = [tokenize(first), tokenize(second)];
  const half = Math.floor(ROOM / 2);
  const leftParts = partsOf(left, ROOM - Math.min(sizeOf(right), half));
  const rightParts = partsOf(right, ROOM - Math.min(sizeOf(left), ROOM - half));
  // When both sides are long, every pairing would be quadratic: each part is read at least once instead.
  return Array.from({ length: Math.max(leftParts.length, rightParts.length) }, (_, index) =>
    sequenceOf(question, leftParts[index % leftParts.length] ?? [], rightParts[index % rightParts.length] ?? []),
  );
}

function sizeOf(words: Word[]): number {
  return words.reduce((total, word) => total + word.pieces.length, 0);
}

function partsOf(words: Word[], room: number): Word[][] {
  const parts: Word[][] = [];
  let part: Word[] = [];
  let size = 0;
  for (const word of words) {
    if (size + word.pieces.length > room) {
      parts.push(part);
      part = tailOf(part, room * OVERLAP);
      size = sizeOf(part);
    }
    part.push(word);
    size += word.pieces.length;
  }
  return [...parts, part];
}

function tailOf(words: Word[], room: number): Word[] {
  let size = 0;
  const tooMuch = words.findLastIndex((word) => {
    size += word.pieces.length;
    return size > room;
  });
  return words.slice(tooMuch + 1);
}

function sequenceOf(question: Question, left: Word[], right: Word[]): Sequence {
  const offset = (side: number, match: number) =>
    ((QUESTIONS.indexOf(question) * SIDES + side) * MATCHES + match) * ROLE_STEP;
  const encodeSide = (side: number, words: Word[], others: Word[]) => {
    const matchOf = matcherFor(others);
    const ids = words.flatMap((word) => word.pieces.map((piece) => piece + offset(side, matchOf(word))));
    return [...ids, SEPARATOR + offset(side, MATCH.none)];
  };
  return [
    START + offset(0, MATCH.none),
    ...encodeSide(0, left, right),
    ...(right.length > 0 ? encodeSide(1, right, left) : []),
  ];
}

function matcherFor(others: Word[]): (word: Word) => number {
  const texts = others.map((word) => word.text).filter((text) => /^[\p{L}\p{N}]/u.test(text));
  const [wholes, stems] = [new Set(texts), new Set(texts.map(stemOf))];
  return ({ text }) => (wholes.has(text) ? MATCH.word : stems.has(stemOf(text)) ? MATCH.stem : MATCH.none);
}

/** Crude, but it joins "invoices" to "invoice" and "booking" to "book". Numbers match only whole. */
function stemOf(text: string): string {
  return /\d/.test(text) ? text : text.replace(/(?<=.{3})(ing|ed|es|e|s)$/, "").slice(0, STEM_LETTERS);
}
