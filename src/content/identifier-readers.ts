import { isDate, leadingIban } from "./account-numbers.js";
import { isBareUrl, normaliseHost, normaliseUrl } from "./hosts.js";

export interface Identifier {
  kind: "email" | "url" | "iban" | "phone" | "path" | "handle" | "token";
  /** Normalised, for equality. A web address has no scheme, `www.` or last slash. */
  value: string;
  /** If it mixes look-alike letters with Latin ones, the `value` that a reader takes it for. That is another address. */
  readsAs?: string;
  start: number;
  end: number;
}

/** What a match holds, and how much of the match that is. */
export type Reading = Pick<Identifier, "kind" | "value"> & { length: number; skipped?: number };

export const FILE_NAME = /^[^/\\:?=]*[^/\\:?=.]\.(?:[a-z][a-z\d]{0,7}|[A-Z][A-Z\d]{1,3}|7z)$|^\.[a-z][\w.-]{2,}$/;
export const ROOTED = /^(?:~|\.{1,2}|[A-Za-z]:)?[\\/]+[^\s\\/]/;
const ABBREVIATION = /^(?:\p{L}\.)+\p{L}$|^\d+\.\p{L}$/u;
const QUANTITY =
  /^(?:19|20)\d\ds?$|%$|^\d+(?:st|nd|rd|th|[ap]m|[kmgt]i?b|[kcm]?m|[km]?g|ml|px|min|h|s|x|k)$|^\d{1,3}-(?:\d{1,3}|[a-z-]+)$/i;
const WORD_PAIR = /^(?:and\/or|[a-z]\/[a-z]|he\/she|his\/her|yes\/no|km\/h|\d+\/\d+)$/i;

export function reading(kind: Identifier["kind"], value: string | undefined, written: string): Reading | undefined {
  return value === undefined ? undefined : { kind, value, length: written.length };
}

export function readUrl(written: string, missingScheme: string): Reading | undefined {
  return reading("url", normaliseUrl(missingScheme + written), written);
}

export function readEmail(written: string): Reading | undefined {
  const [local = "", host = ""] = written.split("@");
  if (/\.\d+$/.test(host)) return undefined;
  return reading("email", `${local.normalize("NFC").toLowerCase()}@${normaliseHost(host)}`, written);
}

export function readIban(written: string): Reading | undefined {
  const iban = leadingIban(written);
  return iban === undefined ? undefined : reading("iban", iban.replace(/[^a-z\d]/gi, "").toUpperCase(), iban);
}

export function readPath(written: string): Reading | undefined {
  const path = written
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\\/]+/g, "/");
  return reading("path", path.replace(/^\.\/|(?<=.)\/$/g, ""), written);
}

/** "code:4821" and "id=A-77" are a label and a value. */
export function readLabelled(written: string): Reading | undefined {
  const direct = readWord(written);
  const skipped = direct ? 0 : (/^[A-Za-z_]{1,30}[:=#]/.exec(written)?.[0].length ?? 0);
  const labelled = skipped > 0 ? readWord(written.slice(skipped)) : undefined;
  return direct ?? (labelled && { ...labelled, skipped });
}

function readWord(word: string): Reading | undefined {
  if (word.length < 3 || !/[\d./\\@]/.test(word) || isDate(word)) return undefined;
  if (isBareUrl(word)) return readUrl(word, "https://");
  const lowerCase = word.normalize("NFC").toLowerCase();
  if (/^@[^@/\\:.-][^@/\\:]*(?:\/[\w.-]+)?$/.test(word)) return reading("handle", lowerCase.slice(1), word);
  if (ROOTED.test(word)) return /\p{L}/u.test(word) ? readPath(word) : undefined;
  if (/[:=?]/.test(word) || ABBREVIATION.test(word) || WORD_PAIR.test(word)) return undefined;
  const parts = word.split(/[\\/]/);
  if (FILE_NAME.test(parts.at(-1) ?? "") || (parts.length > 2 && /\p{L}/u.test(word))) return readPath(word);
  if (parts.length === 2) return parts[1] ? reading("handle", lowerCase, word) : readPath(word);
  const isCode = word.length >= 4 && /\d/.test(word) && !QUANTITY.test(word) && !/^[\d.]*\.(?:\d+|\p{L}+)$/u.test(word);
  return isCode ? reading("token", lowerCase, word) : undefined;
}
