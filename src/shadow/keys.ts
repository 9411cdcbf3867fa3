import type { Identifier } from "../content/identifiers.js";
import { fold } from "../text/words.js";
import { linkKey, parseUrl } from "./urls.js";

/** The last digits of a phone number, which hold with or without its country code. */
const PHONE_DIGITS = 8;

/** The key under which an identifier found in `text` is indexed. */
export function keyOf(identifier: Identifier, text: string): string {
  if (identifier.kind === "phone") return `phone:${identifier.value.replace(/\D/g, "").slice(-PHONE_DIGITS)}`;
  if (identifier.kind !== "url") return `${identifier.kind}:${fold(identifier.value)}`;
  const url = parseUrl(text.slice(identifier.start, identifier.end)) ?? parseUrl(identifier.value);
  return url ? keyOfUrl(url) : `url:${identifier.value}`;
}

export function keyOfUrl(url: URL): string {
  return `url:${linkKey(url)}`;
}

/** From a link's key, the key of every link to that host. */
export function hostKeyOf(urlKey: string): string {
  return `host:${urlKey.slice("url:".length).split(/[/?#]/, 1)[0]}`;
}

/** A value to look for: an identifier by its key, anything else as a whole phrase. */
export interface Sought {
  text: string;
  identifier?: Identifier;
  key?: string;
}
