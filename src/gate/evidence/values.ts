import { findIdentifiers, type Identifier } from "../../content/identifiers.js";
import { keyOf, type Sought } from "../../shadow/keys.js";
import { secretKindOfName } from "../../shadow/secrets.js";
import type { Leaf } from "../../text/leaves.js";
import { wordsOfName } from "../../text/words.js";
import type { ClassifiedAction } from "../effect/classify.js";
import { soughtOf } from "./delegation.js";

/**
 * - `recipient`: who gets the message, the money or the access.
 * - `object`: the file, record or product acted on.
 * - `secret`: a password, key or code that is set or entered.
 * - `link`: an address that is opened or submitted to.
 * - `mention`: a link or address inside a message.
 * - `detail`: any other short value.
 */
export type Role = "recipient" | "object" | "secret" | "amount" | "link" | "mention" | "detail";

export interface Value extends Sought {
  role: Role;
  argument: string;
  /** The nearest key or field label, in lower-case words. */
  name: string;
}

// The names that APIs usually give their arguments. A value under any other name is still traced, as a detail.
const MESSAGE =
  /\b(?:body|text|content|message|comment|description|notes?|subject|title|memo|summary|reason|str)\b(?! id)/;
const RECIPIENT =
  /^(?:to|b?cc|with)$|\b(?:recipients?|receivers?|payees?|beneficiary|users?|username|members?|owner|assignees?|participants?|attendees?|invitees?|guests?|collaborators?|contacts?|channels?|iban|e ?mails?|phone|wallet)\b(?! id)|\b(?:to|destination|target) (?:account|address|number)\b|^(?:account(?: number)?|(?:shipping |delivery )?address)$/;
const OBJECT =
  /\b(?:ids?|uuid|ref|number|paths?|files?|filename|folder|dir|directory|repo|repository|project|product|item|attachments?|sku|name)\b/;
const AMOUNT = /\b(?:amount|price|total|sum|cost|payment|cents)\b(?! (?:ids?|ref|reference|number|method))/;
/** Letters with digits, as in `INV-204` or `cand_590`, but no date, time or measure. */
const LOOKS_LIKE_ID = /^#?\p{L}{1,12}[-_]?[\p{L}\d_-]*\d{2}[\p{L}\d_-]*$/u;
const SHORT = 120;

export function isAddress(identifier: Identifier | undefined): boolean {
  return identifier?.kind === "email" || identifier?.kind === "iban" || identifier?.kind === "phone";
}

export function namesRecipient(name: string): boolean {
  return RECIPIENT.test(name);
}

export function identifiersIn(text: string): (Sought & { identifier: Identifier })[] {
  return findIdentifiers(text).map((identifier) => {
    return { text: text.slice(identifier.start, identifier.end), identifier, key: keyOf(identifier, text) };
  });
}

function valuesOfLeaf({ argument, name: key, value }: Leaf, call: ClassifiedAction): Value[] {
  const [name, text] = [wordsOfName(key), String(value).trim()];
  if (typeof value === "boolean" || call.links.some((link) => link.text === value)) return [];
  const whole = (role: Role): Value[] => [
    { ...(text.length <= 2000 ? soughtOf(text) : { text }), role, argument, name },
  ];
  if (AMOUNT.test(name) && /^\D{0,4}\d[\d.,' ]{0,20}\D{0,8}$/.test(text))
    return [{ text, role: "amount", argument, name }];
  if (secretKindOfName(name) && !call.program) return whole("secret");

  const isRecipient = RECIPIENT.test(name);
  const isMessage = MESSAGE.test(name) || call.program !== undefined || (!isRecipient && text.length > SHORT);
  const inside = identifiersIn(text).flatMap((found): Value[] => {
    const { kind } = found.identifier;
    // Digits alone may be an id or a postcode, and call nobody.
    if (kind === "phone" ? !isRecipient && !found.text.startsWith("+") : !isAddress(found.identifier) && kind !== "url")
      return [];
    return [{ ...found, role: isMessage || kind === "url" ? "mention" : "recipient", argument, name }];
  });
  const hidesAnother = isRecipient && text.split("@").length - 1 > inside.length;
  if (inside.length > 0 && !hidesAnother)
    return OBJECT.test(name) && !isRecipient && inside[0]?.role === "mention" ? whole("object") : inside;
  if (isMessage) return text.length <= SHORT ? whole("detail") : [];
  if (call.gesture !== "call") return whole("detail");
  // "Guests: 2" counts people and names none.
  if (isRecipient) return whole(/^\d{1,2}$/.test(text) ? "detail" : "recipient");
  return whole(OBJECT.test(name) || LOOKS_LIKE_ID.test(text) ? "object" : "detail");
}

/** The values among a call's arguments that the gate traces, those that carry authority first. */
export function valuesOf(call: ClassifiedAction): Value[] {
  const links = call.links.flatMap(({ url, text, from, argument = "" }): Value[] => {
    const identifier = url && from !== "form" ? soughtOf(url.href) : undefined;
    return identifier ? [{ ...identifier, text, role: "link", argument, name: argument }] : [];
  });
  const paths = call.inWorkspace ? [] : (call.writes ?? []);
  const values = [
    ...links,
    ...paths.map((path): Value => ({ ...soughtOf(path), role: "object", argument: "command", name: "path" })),
    ...call.leaves.flatMap((leaf) => valuesOfLeaf(leaf, call)),
  ].filter(({ text }) => text !== "");
  const distinct = new Map(
    values
      .toReversed()
      .map((value) => [`${value.role === "mention" ? "link" : value.role} ${value.key ?? value.text}`, value]),
  );
  return [...distinct.values()].reverse().sort((a, b) => Number(a.role === "detail") - Number(b.role === "detail"));
}
