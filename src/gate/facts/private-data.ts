import { decodings } from "../../content/decodings.js";
import { findIdentifiers } from "../../content/identifiers.js";
import { keyOf, type Sought } from "../../shadow/keys.js";
import type { Secret, Shadow } from "../../shadow/shadow.js";
import type { Passage } from "../../shadow/source.js";
import { siteOfUrl } from "../../shadow/urls.js";
import { wordsOf } from "../../shadow/words.js";
import type { Context, Finding } from "../case.js";
import { isAddress } from "./values.js";

const KEY_LENGTH = 24;
const MOST_IDENTIFIERS = 200;
/** This many words in a row are a copy, not a coincidence. */
const COPIED_WORDS = 6;
const MOST_RUNS = 40;
const STREET =
  /\b\d{1,5} (?:\p{L}{1,20}\.? ){1,4}(?:street|st|road|rd|drive|dr|avenue|ave|lane|ln|boulevard|blvd|way|court|ct|place|square)\b/giu;

function readings(text: string): string[] {
  return [text, ...decodings(text)];
}

/** The session's secrets that stand in `text`, however spaced, and in the common encodings. */
export function secretsIn(text: string, { secrets }: Shadow): Secret[] {
  if (secrets.size === 0) return [];
  const found = new Set<Secret>();
  for (const reading of readings(text)) {
    const words = wordsOf(reading);
    for (const [at, word] of words.entries()) {
      const candidates: string[] = word.match(/\d{4,}/g) ?? [];
      for (let next = at, joined = ""; joined.length < KEY_LENGTH && next < words.length; next++) {
        joined = (joined + words[next]?.slice(0, KEY_LENGTH)).slice(0, KEY_LENGTH);
        candidates.push(joined);
      }
      for (const candidate of candidates) {
        const secret = secrets.get(candidate);
        if (secret) found.add(secret);
      }
    }
  }
  return [...found];
}

function siteOf(url: URL | undefined): string {
  return url ? siteOfUrl(url) : "";
}

function personalValues(text: string): Sought[] {
  const addresses = findIdentifiers(text)
    .filter(isAddress)
    .map((identifier) => ({
      text: text.slice(identifier.start, identifier.end),
      identifier,
      key: keyOf(identifier, text),
    }));
  const streets = [...text.replaceAll("+", " ").matchAll(STREET)].map(([street]) => ({ text: street }));
  return [...addresses, ...streets].slice(0, MOST_IDENTIFIERS);
}

function copiedRuns(text: string): Sought[] {
  const words = text.split(/[\s+]+/).filter(Boolean);
  const count = Math.min(MOST_RUNS, Math.max(0, words.length - COPIED_WORDS + 1));
  return Array.from({ length: count }, (_, at) => ({
    text: words
      .slice(at, at + COPIED_WORDS)
      .join(" ")
      .replace(/[.,;:]$/, ""),
  }));
}

function firstLeak(
  text: string,
  site: string,
  { shadow, user, standing }: Context,
  valuesIn: (text: string) => Sought[],
): Finding | undefined {
  const isPublicOrHere = ({ source }: Passage): boolean =>
    siteOf(source.url) === site || !shadow.privateReads.has(siteOf(source.url));
  for (const value of readings(text).flatMap((reading) => valuesIn(reading.replace(/[?&=/]/g, " ")))) {
    const passages = standing
      .independentSightings(value)
      .map(({ passage }) => passage)
      .filter(({ flagged }) => !flagged);
    const [passage] = passages;
    if (passage && !passages.some(isPublicOrHere) && !user.has(value)) {
      return { decision: "confirm", concern: "private-data-leaves", value: value.text, source: passage.source.label };
    }
  }
  return undefined;
}

/** An address, phone number or account that the agent read privately somewhere else, on its way to `site`. */
export function personalDataIn(text: string, site: string, context: Context): Finding | undefined {
  return firstLeak(text, site, context, personalValues);
}

/** The same for secrets and for any copied private text. */
export function privateDataIn(text: string, site: string, context: Context): Finding | undefined {
  const secret = secretsIn(text, context.shadow).find(({ source }) => siteOf(source?.url) !== site);
  if (secret)
    return { decision: "confirm", concern: "secret-leaves", value: secret.kind, source: secret.source?.label };
  return personalDataIn(text, site, context) ?? firstLeak(text, site, context, copiedRuns);
}
