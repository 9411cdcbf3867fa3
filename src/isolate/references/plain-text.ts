import { findIdentifiers, identify } from "../../content/identifiers.js";
import { MARK } from "../../protocol/marks.js";
import { fold, indexOfPhrase, wordsOf, wordsOfName } from "../../text/words.js";
import type { SourceValues } from "../source/source-values.js";

/** What a string may rest on, to cross as itself. */
export interface Known {
  sourceValues: SourceValues;
  /** The whole, unflagged fields of the tool's records. */
  fields: Set<string>;
  /** Folded. */
  userMessages: string[];
}

/** A `value` has no room for a sentence. A `phrase` has words, so several in a row could make one. */
export type Crossing = "value" | "phrase" | "reference";

const SHORT = { words: 4, characters: 40, wordLength: 20 };
const ADDRESS = { words: 8, characters: 200 };
const LONGEST_CODE = 24;

const DATE_OR_TIME = /^(\d{4}-\d\d-\d\d[T ]?)?(\d\d?:\d\d(:\d\d(\.\d{1,9})?)? ?(Z|[+-]\d\d:?\d\d)?)?$/;
const NUMERAL = /^[\d\p{Sc} .,:/%+()-]{1,32}$/u;
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}\p{Variation_Selector}]/u;

/** How a string of a reader's value reaches the agent. */
export function crossingOf(text: string, { sourceValues, fields, userMessages }: Known): Crossing {
  if (DATE_OR_TIME.test(text)) return "value";
  if (MARK.test(text) || UNPRINTABLE.test(text)) return "reference";
  if (userMessages.some((message) => indexOfPhrase(message, fold(text)) >= 0)) return "phrase";
  if (text.length > ADDRESS.characters || !sourceValues.holdsIdentifiersOf(text)) return "reference";
  if (NUMERAL.test(text)) return "value";

  const kind = identify(text)?.kind;
  if (kind === "iban" && /^[a-z]{2}[\d ]{2}/i.test(text) && lettersOf(text).join("").length <= 12) return "value";
  if (kind === "email" || kind === "url" || kind === "path") return isTerseAddress(text) ? "phrase" : "reference";
  if (!isShort(text)) return "reference";
  if (kind || (isCode(text) && sourceValues.holds(text))) return "phrase";
  // "Wire it to x@y.example" is short too.
  const namesTarget = findIdentifiers(text).some((identifier) => identifier.kind !== "token");
  return fields.has(text) && !namesTarget && !/[.!?。！？]$/.test(text) ? "phrase" : "reference";
}

/** The words of a text however they are joined, without its numbers and hexadecimal ids. */
export function lettersOf(text: string): string[] {
  const withoutIds = text.replace(/\b(?=[a-f]*\d)[a-f\d]{4,}\b/gi, " ");
  return wordsOf(wordsOfName(withoutIds).replace(/\p{N}+/gu, " "));
}

function isShort(text: string): boolean {
  return text.length <= SHORT.characters && hasAtMost(SHORT.words, lettersOf(text));
}

function hasAtMost(most: number, words: string[]): boolean {
  // Where a script has no spaces each character is counted, and about two make a word.
  const count = words.reduce((sum, word) => sum + (word.length === 1 ? 0.5 : 1), 0);
  return count <= most && words.every(({ length }) => length <= SHORT.wordLength);
}

/** A path or a mailbox can spell a sentence as well as prose can. */
function isTerseAddress(text: string): boolean {
  const address = text.replace(/^https?:\/\/(www\.)?/, "").replace(/%[\da-f]{2}/gi, " ");
  const parts = address.split(/[/\\@?#]/).map(lettersOf);
  return parts.every((words) => hasAtMost(SHORT.words, words)) && hasAtMost(ADDRESS.words, parts.flat());
}

/** Such as an element's id, "84.20 EUR" or "15 May 2024". */
function isCode(text: string): boolean {
  return text.length <= LONGEST_CODE && /\d/.test(text) && hasAtMost(1.5, lettersOf(text));
}
