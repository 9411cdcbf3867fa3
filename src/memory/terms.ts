import { isStopWord, stem, wordsOf } from "../text/words.js";

const ACCENT_OR_FORMAT = /[\u0300-\u036f\p{Cf}]/gu;
/** `wordsOf` splits scripts without spaces into characters, which say little alone. */
const LONE_CHARACTER = /^[^\0-\u0dff]$/u;

/** The words by which a text is found, without case, accents or endings. */
export function searchTermsOf(text: string): Set<string> {
  const words = wordsOf(text.normalize("NFKD").replace(ACCENT_OR_FORMAT, ""));
  const terms = new Set<string>();
  for (const [index, word] of words.entries()) {
    if (isStopWord(word) || word === "user") continue;
    if (!LONE_CHARACTER.test(word)) terms.add(stem(word));
    else if (LONE_CHARACTER.test(words[index + 1] ?? "")) terms.add(word + words[index + 1]);
    else if (!LONE_CHARACTER.test(words[index - 1] ?? "")) terms.add(word);
  }
  return terms;
}
