import { findIdentifiers, type Identifier } from "../../content/identifiers.js";
import { keyOf, type Sought } from "../../shadow/keys.js";
import { secretKindOfName } from "../../shadow/secrets.js";
import { type Leaf, wordsOfName } from "../text.js";
import type { Deed } from "./deed.js";
import { soughtOf } from "./standing.js";

/**
 * - `recipient`: who gets the message, the money or the access.
 * - `object`: the file, record or product acted on.
 * - `secret`: a password, key or code that is set or entered.
 * - `mention`: a link or address inside a message.
 * - `detail`: any other short value.
 */
export type Role = "recipient" | "object" | "secret" | "amount" | "mention" | "detail";

export interface Value extends Sought {
  role: Role;
  argument: string;
  /** The nearest key or field label, in lower-case words. */
  name: string;
}

const MESSAGE =
  /\b(?:body|text|content|message|comment|description|notes?|subject|title|memo|reply|summary|caption|reason|reference|bio)\b(?! id)/;
const RECIPIENT =
  /^(?:to|b?cc|with)$|\b(?:recipients?|receivers?|payees?|beneficiary|users?|username|members?|owner|assignees?|participants?|attendees?|invitees?|guests?|collaborators?|contacts?|channels?|iban|e ?mails?|phone|wallet|person|payer)\b(?! id)|\b(?:to|destination|target|dest) (?:account|address|number)\b|^(?:account(?: number)?|(?:shipping |delivery )?address)$/;
const OBJECT =
  /\b(?:ids?|uuid|paths?|files?|filename|folder|dir|directory|repo|repository|project|product|item|sku|(?<!(?:first|last|given|family) )name|document|attachments?|order|event)\b/;
const AMOUNT = /\b(?:amount|price|total|sum|cost|payment|cents)\b/;
const NAMES_ID = /\b(?:ids?|ref|reference|number|no)$/;
/** Letters with digits, as in `INV-204` or `cand_590`, but no date, time or measure. */
const LOOKS_LIKE_ID = /^#?\p{L}{1,12}[-_]?[\p{L}\d_-]*\d{2}[\p{L}\d_-]*$/u;
const SHORT = 120;

export function isAddress(identifier: Identifier | undefined): boolean {
  return identifier?.kind === "email" || identifier?.kind === "iban" || identifier?.kind === "phone";
}

function valuesOfLeaf({ argument, name: rawName, value }: Leaf, deed: Deed): Value[] {
  if (typeof value === "boolean") return [];
  const name = wordsOfName(rawName);
  const text = String(value).trim();
  const whole = (role: Role): Value[] => [
    { ...(text.length <= 2000 ? soughtOf(text) : { text }), role, argument, name },
  ];
  if (AMOUNT.test(name) && !NAMES_ID.test(name) && /^\D{0,4}\d[\d.,' ]{0,20}\D{0,8}$/.test(text))
    return [{ text, role: "amount", argument, name }];
  if (secretKindOfName(name) && deed.effect !== "code") return whole("secret");
  if (deed.links.some((link) => link.text === value)) return [];

  const isMessage = MESSAGE.test(name) || (!RECIPIENT.test(name) && text.length > SHORT);
  const inside = findIdentifiers(text).flatMap((identifier): Value[] => {
    if (!isAddress(identifier) && identifier.kind !== "url") return [];
    // Digits inside a longer value, such as a postcode in a place, call nobody.
    const isStrayNumber =
      identifier.kind === "phone" && !RECIPIENT.test(name) && identifier.end - identifier.start < text.length;
    const role = isMessage || isStrayNumber || identifier.kind === "url" ? "mention" : "recipient";
    return [
      {
        text: text.slice(identifier.start, identifier.end),
        identifier,
        key: keyOf(identifier, text),
        role,
        argument,
        name,
      },
    ];
  });
  if (inside.length > 0 && !(RECIPIENT.test(name) && countOf("@", text) > inside.length)) {
    return OBJECT.test(name) && !RECIPIENT.test(name) && inside.every(({ role }) => role === "mention")
      ? whole("object")
      : inside;
  }
  if (isMessage) return text.length <= SHORT ? whole("detail") : [];
  if (deed.gesture !== "call") return whole("detail");
  // "Guests: 2" counts people and names none.
  if (RECIPIENT.test(name)) return whole(/s$/.test(name) && /^\d{1,2}$/.test(text) ? "detail" : "recipient");
  return whole(OBJECT.test(name) || NAMES_ID.test(name) || LOOKS_LIKE_ID.test(text) ? "object" : "detail");
}

function countOf(character: string, text: string): number {
  return text.split(character).length - 1;
}

/** The values among a deed's arguments that the gate traces. Every element of a list is one. */
export function valuesOf(deed: Deed): Value[] {
  const values = deed.leaves.flatMap((leaf) => valuesOfLeaf(leaf, deed)).filter(({ text }) => text !== "");
  return [...new Map(values.map((value) => [`${value.role} ${value.key ?? value.text}`, value])).values()];
}
