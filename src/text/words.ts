import { stemmer } from "stemmer";

/** Scripts that are written without spaces. Each of their characters counts as a word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, "gu");
const ASCII_WORD = /[a-z0-9]+/g;
const NOT_ASCII = /[^\0-\x7f]/;

const STOP_WORDS = new Set(
  `a about above after again all also am an and any are as at be because been before being below between both but by
  can could did do does doing done down each for from further get give go had has have having he hello her here hers hey hi
  him his how i if in into is it its just kindly let like ll me might more most much must my myself need no nor not now of
  off on once one only or other our out over own please re s same she should so some such sure t than thank thanks that
  the their them then there these they this those through to too under until up us ve very want was we were what when
  where which while who whom why will with would you your yours com www org net http https html`.split(/\s+/),
);

/** For comparing text as people type it. Look-alike letters stay distinct. */
export function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

export function wordsOf(text: string): string[] {
  const words = NOT_ASCII.test(text)
    ? text.normalize("NFKC").toLowerCase().match(WORD)
    : text.toLowerCase().match(ASCII_WORD);
  return words ?? [];
}

/** `sendEmail` and `send_email` both become "send email". */
export function wordsOfName(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .toLowerCase();
}

export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

/** Drops English endings, so that "invites", "invited" and "inviting" meet. */
export function stem(word: string): string {
  return word.length < 4 || word.length > 24 || /\d/.test(word) ? word : stemmer(word);
}

/** The stems that say what a text is about. */
export function topicsOf(text: string): Set<string> {
  const words = wordsOf(text).filter((word) => (word.length > 2 || NOT_ASCII.test(word)) && !isStopWord(word));
  return new Set(words.map(stem));
}

/** One line of at most `most` characters. */
export function clip(text: string, most: number): string {
  const line = text
    .slice(0, most * 8)
    .replace(/\s+/g, " ")
    .trim();
  return line.length > most ? line.slice(0, most).replace(/[\ud800-\udbff]$/, "") : line;
}

/** Untrusted text on one line, with nothing in it that hides or reorders the words around it. */
export function shown(text: string, most = 70): string {
  const line = clip(text, most + 1).replace(/[\p{Cc}\p{Cf}]/gu, "\ufffd");
  return line.length > most ? `${clip(line, most)}…` : line;
}

const JOINED_BEFORE = new RegExp(String.raw`(?![${UNSPACED}])(?:[\p{L}\p{N}_]|[\p{L}\p{N}][-.@])$`, "u");
const JOINED_AFTER = new RegExp(String.raw`^[-.@]?(?![${UNSPACED}\p{sc=Hangul}])[\p{L}\p{N}]|^_`, "u");
const MOST_TRIES = 200;

/** Where folded `phrase` stands whole in folded `text`, or -1: "anna" is no part of "joanna" or "anna.b". */
export function indexOfPhrase(text: string, phrase: string, from = 0): number {
  if (phrase === "") return -1;
  let at = text.indexOf(phrase, from);
  for (let tries = 0; at >= 0 && tries < MOST_TRIES; tries++) {
    const end = at + phrase.length;
    const joined =
      JOINED_BEFORE.test(text.slice(Math.max(0, at - 2), at)) || JOINED_AFTER.test(text.slice(end, end + 2));
    if (!joined) return at;
    at = text.indexOf(phrase, at + 1);
  }
  return -1;
}
