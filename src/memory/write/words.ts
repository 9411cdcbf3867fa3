import { findIdentifiers, type Identifier } from "../../content/identifiers.js";
import { stemOf } from "../terms.js";
import { CHOOSING, FILLERS, LABELS, LIGHT, MANNER, PREPOSITIONS, REWRITES, SYNONYMS } from "./vocabulary.js";

export interface Word {
  /** Equal for words that mean the same. */
  term: string;
  kind: "identifier" | "number" | "name" | "plain" | "light" | "label" | "choosing";
  /** The preposition just before it. */
  after?: string;
  isPast?: boolean;
}

/** Anything but spaces and common punctuation is a word, so that nothing can ride along unmatched. */
const TOKEN = /\p{N}+(?:[.,:]\p{N}+)+|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*|[^ \t\r\n.,;:!?()'"“”‘`*•—–\-。、]/gu;

const PAST = /[^e]ed$|^(?:sent|paid|bought)$/;

/** The words that carry a text's meaning, in order. */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  let from = 0;
  for (const identifier of findIdentifiers(text)) {
    if (identifier.start < from) continue;
    const after = addWords(text.slice(from, identifier.start), words);
    words.push({ term: termOf(identifier, text), kind: "identifier", after });
    from = identifier.end;
  }
  addWords(text.slice(from), words);
  return words;
}

/** Whether it says something that the other side must say too. */
export function isEssential({ kind }: Word): boolean {
  return kind !== "light" && kind !== "label" && kind !== "choosing";
}

export function isValue({ kind }: Word): boolean {
  return kind === "identifier" || kind === "number" || kind === "name";
}

export function holds(words: Word[], term: string): boolean {
  return words.some((word) => word.term === term);
}

/** Returns the preposition that the text ends on. */
function addWords(text: string, words: Word[]): string | undefined {
  const straightened = text.normalize("NFKC").replaceAll("’", "'");
  const rewritten = REWRITES.reduce((current, [pattern, plain]) => current.replace(pattern, plain), straightened);
  let after: string | undefined;
  for (const [index, token] of (rewritten.match(TOKEN) ?? []).entries()) {
    const lower = token.toLowerCase();
    if (PREPOSITIONS.has(lower)) after = lower;
    // A capital letter by itself is a value, as in "seat A".
    else if (!FILLERS.has(lower) || (token === "A" && index > 0)) {
      words.push({ ...meaningOf(lower, index > 0 && token !== lower), after });
      after = undefined;
    }
  }
  return after;
}

function meaningOf(word: string, isCapitalised: boolean): Word {
  const synonym = SYNONYMS.get(word);
  const plain = synonym ?? word;
  if (LIGHT.has(plain)) return { term: plain, kind: "light" };
  if (/\p{N}/u.test(plain)) return { term: plain, kind: "number" };
  if (plain === "was" || plain === "not") return { term: plain, kind: "plain" };
  const term = stemOf(plain);
  if (LABELS.has(term)) return { term, kind: "label" };
  if (CHOOSING.has(term) || MANNER.has(term)) return { term, kind: "choosing" };
  return { term, kind: isCapitalised && !synonym ? "name" : "plain", isPast: PAST.test(word) };
}

/** Normalising may drop a part of a link, so links, paths and tokens are compared as written. */
function termOf({ kind, value, start, end }: Identifier, text: string): string {
  if (kind === "email" || kind === "iban" || kind === "phone") return value;
  return text.slice(start, end).replace(/^https?:\/\/|\/$/gi, "");
}
