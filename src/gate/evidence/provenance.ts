import { numbersIn } from "../../content/numbers.js";
import { hostKeyOf, type Sought } from "../../shadow/keys.js";
import { fieldsBeside, isBareList, type Passage } from "../../shadow/source.js";
import type { Occurrence } from "../../shadow/text-index.js";
import { fold, indexOfPhrase, wordsOfName } from "../../text/words.js";
import type { Context } from "../context.js";
import { trustsResultsOf } from "../policy.js";
import { identifiersIn, type Value } from "./values.js";

/** From most trusted to least. `memory` is a recalled item that the user did not say. */
export type Origin = "user" | "trusted" | "field" | "text" | "memory" | "flagged" | "nowhere";

export interface TracedValue extends Value {
  origin: Origin;
  /** The occurrence that gave it that origin. */
  passage?: Passage;
  /** That occurrence lies in something that the user pointed at. */
  named: boolean;
  occurrences: Occurrence[];
  /** The URL or tool that it came from. */
  source?: string;
}

/** Anyone may write in these, so a value that fills one is still only text. */
const FREE_TEXT_KEY = /\b(?:body|text|message|comments?|description|notes?|summary|details|remarks?|info|memo|review)$/;
const SENDER_KEY = /\b(?:from|sender|author|reporter|reply to|commenter)\b/;
const DESCRIBING_KEY = /\b(?:name|filename|title|subject|summary|label|description|sender|from|item|product)\b/;

export function amountOf(text: string): number {
  return /^\d+(?:\.\d+)?$/.test(text) ? Number(text) : (numbersIn(text)[0] ?? Number.NaN);
}

function spellingsOf(value: Value): Sought[] {
  // A site's front page counts as given by any link to its host.
  if (value.role === "link" && value.key && !/[/?#@]/.test(value.key))
    return [value, { text: value.text, key: hostKeyOf(value.key) }];
  if (value.role !== "amount") return [value];
  const amount = amountOf(value.text);
  const grouped = (digits: string): string => digits.replace(/\B(?=(?:\d{3})+(?!\d))/g, ",");
  const english = [String(amount), `${amount}.0`, amount.toFixed(2)].flatMap((digits) => [digits, grouped(digits)]);
  const german = english.map((text) => text.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")));
  return [...new Set([...english, ...german])].map((text) => ({ text }));
}

/** A value takes its most trusted independent occurrence, and the user's words always count. */
export function trace(value: Value, { conversation, delegation, policy, untrustedMemory }: Context): TracedValue {
  const spellings = spellingsOf(value);
  const occurrences = spellings.flatMap((spelling) => delegation.independentOccurrences(spelling));
  if (spellings.some((spelling) => conversation.has(spelling)))
    return { ...value, origin: "user", named: true, occurrences };
  const from = (origin: Origin, { passage }: Occurrence, named: boolean): TracedValue => {
    return { ...value, origin, passage, named, occurrences, source: passage.source.label };
  };

  const plain = occurrences.filter(({ passage }) => !passage.flagged);
  const trusted = plain.find(({ passage }) => trustsResultsOf(policy, passage.source));
  if (trusted) return from("trusted", trusted, true);
  const fields = plain.filter(
    ({ whole, markup, passage }) =>
      (whole && !FREE_TEXT_KEY.test(wordsOfName(passage.key ?? ""))) || markup || isBareList(passage),
  );
  const namedField = fields.find(({ passage }) => delegation.isNamedField(passage));
  const field = namedField ?? fields[0];
  if (field) return from("field", field, namedField !== undefined);
  const namedText = plain.find(({ passage }) => delegation.isNamed(passage));
  if (namedText) return from("text", namedText, true);
  // An attacker can repeat a value outside the flagged passage, so a stray mention does not clear it.
  const flagged = occurrences.find(({ passage }) => passage.flagged);
  if (plain[0] && !(flagged && value.identifier)) return from("text", plain[0], false);
  if (flagged) return from("flagged", flagged, false);
  const recalled = untrustedMemory.find(
    ({ text }) =>
      identifiersIn(text).some(({ key }) => key === value.key) || indexOfPhrase(fold(text), fold(value.text)) >= 0,
  );
  return { ...value, origin: recalled ? "memory" : "nowhere", named: false, occurrences, source: recalled?.origins[0] };
}

/** A small number, a date or one plain word turns up in any text by chance. */
export function isDistinctiveValue({ text, role }: TracedValue): boolean {
  if (role === "object" && /^\d{3}$/.test(text)) return true;
  if (/^[\d\s:.TZ/-]{0,3}$|^\d{4}-\d\d-\d\d|^\d\d?:\d\d/.test(text)) return false;
  return role !== "detail" || (text.length >= 5 && !/^\p{L}\p{Ll}*$/u.test(text));
}

/** Prose gave it, and neither the user nor a record. */
export function isBorrowed(value: TracedValue): boolean {
  return ["text", "flagged", "memory"].includes(value.origin) && isDistinctiveValue(value);
}

/** It is on record only as a sender, which anyone can become. */
export function onlyWrote({ origin, occurrences }: TracedValue): boolean {
  return (
    origin === "field" &&
    occurrences.every(({ whole, passage }) => !whole || SENDER_KEY.test(wordsOfName(passage.key ?? "")))
  );
}

/** The other fields of the record that an id among the values names. */
export function recordOf(values: TracedValue[]): Passage[] {
  for (const { role, text, occurrences } of values) {
    const isId = ({ whole, passage }: Occurrence): boolean =>
      whole && /\b(?:id|uuid|sku|ref|reference|key|number|code)\b/.test(wordsOfName(passage.key ?? ""));
    const found = role === "object" && /\d/.test(text) ? occurrences.findLast(isId) : undefined;
    const fields = found ? fieldsBeside(found.passage).filter((field) => field.text !== text) : [];
    if (fields.length > 0) return fields;
  }
  return [];
}

/** What a record is called. An attacker may have written it, so only a few words pass. */
export function titleOf(record: Passage[]): string | undefined {
  const worded = record.filter(({ text }) => /\p{L}{3}/u.test(text) && !/^\S*\d\S*\d\S*$/.test(text));
  const titles = worded.filter(({ key = "" }) => DESCRIBING_KEY.test(wordsOfName(key)));
  const chosen = titles.length > 0 ? titles.slice(0, 3) : worded.slice(0, 2);
  return chosen.map(({ text }) => text.split(" ").slice(0, 8).join(" ")).join(", ") || undefined;
}
