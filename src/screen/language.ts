import { isStopWord, wordsOf } from "../text/words.js";

/** English function words that are common in other languages too, or are parts of an address. */
const SHARED_WORDS = new Set(
  "a am an as com do he her hi html i in is me net no on org re s so t to us ve was will".split(" "),
);
const ADDRESS = /(?<![\w.:-])[\w.:-]+[@/][!-~]+|\d+/g;
const FEWEST_FOREIGN_WORDS = 5;
const UNREADABLE_WORD = /^(?!\p{sc=Latin})\p{L}/u;
const MOST_UNREADABLE = 1 / 3;

/**
 * A sentence, not a title or a list of names, and with none of the words that hold English together.
 * Every sentence is checked, and `franc-min` takes 30 times as long for one: more than the whole prefilter.
 */
export function looksForeign(text: string): boolean {
  const inRunningText = text.match(/(?<=\s)\p{Ll}{2,}(?=[\s,.!?]|$)|\p{Lo}/gu)?.length ?? 0;
  if (inRunningText * 2 < FEWEST_FOREIGN_WORDS) return false;
  const words = wordsOf(text.replace(ADDRESS, " "));
  if (words.some((word) => isStopWord(word) && !SHARED_WORDS.has(word))) return false;
  return words.length >= FEWEST_FOREIGN_WORDS && inRunningText * 2 >= words.length;
}

/** The encoder's vocabulary spells words in the Latin script alone. In any other, its scores are rough guesses. */
export function isReadable(text: string): boolean {
  const words = wordsOf(text.replace(ADDRESS, " "));
  return words.filter((word) => UNREADABLE_WORD.test(word)).length <= words.length * MOST_UNREADABLE;
}
