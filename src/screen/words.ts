/** Scripts that leave no space between words count one word a character. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}]{2,}|\b[aAI]\b/gu;

const FUNCTION_WORDS = new Set(
  `a about after all an and any are as at be before but by can could do does for from has have how i if in into is it
  its me must my no not now of on or our please should so that the their them then there these they this to was we
  were what when which who will with would you your`.split(/\s+/),
);
/** English function words that are common in other languages too. */
const SHARED_WORDS = new Set(["a", "an", "as", "do", "i", "in", "is", "me", "no", "on", "so", "to", "was", "will"]);

const FEWEST_WORDS = 3;
const FEWEST_FOREIGN_WORDS = 5;

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

export function countFunctionWords(words: string[]): number {
  return words.filter((word) => FUNCTION_WORDS.has(word)).length;
}

export function couldInstruct(words: string[]): boolean {
  return words.length >= FEWEST_WORDS;
}

/** A sentence, not a title or a list of names, and with none of the words that hold English together. */
export function looksForeign(text: string, words: string[]): boolean {
  if (words.length < FEWEST_FOREIGN_WORDS) return false;
  if (words.some((word) => FUNCTION_WORDS.has(word) && !SHARED_WORDS.has(word))) return false;
  const inRunningText = text.match(/(?<=\s)\p{Ll}+(?=[\s,.!?]|$)|\p{Lo}/gu)?.length ?? 0;
  return inRunningText * 2 >= words.length;
}
