import { wordsOf } from "../../text/words.js";

/** Shorter runs of words turn up in unrelated text. */
const PHRASE_WORDS = 4;

/** Every run of `length` words. */
export function runsOf(words: string[], length: number): string[] {
  return words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(" "));
}

/** The runs by which a copy of some of this text is known. A text shorter than a run is known by the whole of it. */
export function phrasesOf(text: string): string[] {
  const words = wordsOf(text);
  return words.length < 2 ? [] : runsOf(words, Math.min(words.length, PHRASE_WORDS));
}

/** Those of `phrases` that the text holds, whatever its case and punctuation. */
export function phrasesIn(text: string, phrases: ReadonlySet<string>): string[] {
  if (phrases.size === 0) return [];
  const words = wordsOf(text);
  const lengths = Array.from({ length: PHRASE_WORDS - 1 }, (_, index) => index + 2);
  return lengths.flatMap((length) => runsOf(words, length).filter((run) => phrases.has(run)));
}
