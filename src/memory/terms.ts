import { stemmer } from "stemmer";

const LONGEST_STEMMED = 30;
/** Scripts that put no space between words are matched by pairs of characters. */
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const RUN = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, "gu");
const ASCII_RUN = /[a-z0-9]+/g;

export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}

const COMMON =
  wordSet(`a about am an and any are as at be been but by can could did do does for from had has have he her
  him his how i if in is it its m me my of on or our s she should so t that the their them there they this to us user
  was we were what when where which who whom whose why will with would you your`);

export function stemOf(word: string): string {
  return word.length > LONGEST_STEMMED ? word : stemmer(word);
}

/** The words by which a text is found, without case, accents or endings. */
export function searchTermsOf(text: string): Set<string> {
  const terms = new Set<string>();
  const isAscii = !/[^\0-\x7f]/.test(text);
  const folded = isAscii
    ? text
    : text
        .normalize("NFKD")
        .replace(/[\u0300-\u036f\p{Cf}]/gu, "")
        .normalize("NFC");
  for (const [word, unspaced] of folded.toLowerCase().matchAll(isAscii ? ASCII_RUN : RUN)) {
    if (unspaced) for (const pair of pairsOf([...unspaced])) terms.add(pair);
    else if (!COMMON.has(word)) terms.add(stemOf(word));
  }
  return terms;
}

function pairsOf(characters: string[]): string[] {
  return characters.length === 1 ? characters : characters.slice(1).map((second, index) => characters[index] + second);
}
