import { isValidIBAN } from "ibantools";

const DATE = /^(?:\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](?:\d{4}|\d\d))(?!\d|[-.]\d)/;
const NOT_A_PHONE =
  /^\d+\.\d+$|^\d{1,3}(?:\.\d{3})+$|^[1-9]\d?(?: \d{3})+$|^(?:19|20)\d\d[ -]+(?:19|20)\d\d$|^\d{1,3}(?:\.\d{1,3}){3}$|^[1-9]\d?(?: \d\d?)+$|\.\d\d?[ -]/;

/** The IBAN at the start of `written`, whose last groups may really be the next words. */
export function leadingIban(written: string): string | undefined {
  const groups = written.split(/[ \xa0-]/);
  const prefixes = groups.map((_, index) => groups.slice(0, groups.length - index));
  const fitting = prefixes.filter((prefix) => /^.{15,34}$/.test(prefix.join("")));
  const best =
    fitting.find((prefix) => isValidIBAN(prefix.join("").toUpperCase())) ??
    fitting.find((prefix) => /\d/.test(prefix.at(-1) ?? "") && looksLikeAccount(prefix.join("")));
  return best && written.slice(0, best.join(" ").length);
}

/** A mistyped or invented IBAN is still where the money would go. A hash is not. */
function looksLikeAccount(iban: string): boolean {
  return /^[a-z]{2}\d\d[a-z]{0,5}\d{8,}[a-z\d]{0,4}$/i.test(iban);
}

export function isDate(text: string): boolean {
  return DATE.test(text);
}

/** Digits, after a plus sign if the country is given. A bare run of digits could be anything, and is not a phone. */
export function normalisePhone(written: string): string | undefined {
  const isInternational = /^\(?(?:\+|00[1-9])/.test(written);
  if (!/^\(?\+/.test(written) && (/^\d+$/.test(written) || isDate(written) || NOT_A_PHONE.test(written)))
    return undefined;
  const digits = (isInternational ? written.replace("(0)", "") : written).replace(/\D/g, "");
  if (digits.length < 7 || digits.length > 15) return undefined;
  return isInternational ? `+${digits.replace(/^00/, "")}` : digits;
}

/** One of the two may lack the country code, and have a trunk zero instead. */
export function samePhone(a: string, b: string): boolean {
  const [full, other] = a.startsWith("+") ? [a, b] : [b, a];
  if (!full.startsWith("+") || !/^\d{7,}$/.test(other)) return a === b;
  const national = other.replace(/^0{1,2}/, "");
  return full.endsWith(national) && full.length - national.length <= 1 + countryCodeLength(full);
}

function countryCodeLength(phone: string): number {
  if (/^\+[17]/.test(phone)) return 1;
  return /^\+(?:2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58])/.test(phone) ? 2 : 3;
}
