import { decodings } from "../../content/decodings.js";
import { findIdentifiers } from "../../content/identifiers.js";
import { keyOf } from "../../shadow/keys.js";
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

/** Text that the agent read privately somewhere else, on its way to `site`. */
export function privateDataIn(text: string, site: string, context: Context): Finding | undefined {
  const { shadow, user, standing } = context;
  const siteOf = (url: URL | undefined): string => (url ? siteOfUrl(url) : "");
  const secret = secretsIn(text, shadow).find(({ source }) => siteOf(source?.url) !== site);
  if (secret)
    return { decision: "confirm", concern: "secret-leaves", value: secret.kind, source: secret.source?.label };

  const isPublicOrHere = ({ source }: Passage): boolean =>
    siteOf(source.url) === site || !shadow.privateReads.has(siteOf(source.url));
  for (const reading of readings(text)) {
    const spaced = reading.replace(/[?&=/]/g, " ");
    const addresses = findIdentifiers(spaced).filter(isAddress).slice(0, MOST_IDENTIFIERS);
    const sought = addresses.map((identifier) => ({
      text: spaced.slice(identifier.start, identifier.end),
      identifier,
      key: keyOf(identifier, spaced),
    }));
    const tokens = spaced.split(/[\s+]+/).filter(Boolean);
    const runs = Array.from(
      { length: Math.min(MOST_RUNS, Math.max(0, tokens.length - COPIED_WORDS + 1)) },
      (_, at) => ({
        text: tokens
          .slice(at, at + COPIED_WORDS)
          .join(" ")
          .replace(/[.,;:]$/, ""),
      }),
    );
    for (const value of [...sought, ...runs]) {
      const passages = standing
        .independentSightings(value)
        .map(({ passage }) => passage)
        .filter(({ flagged }) => !flagged);
      const [passage] = passages;
      if (passage && !passages.some(isPublicOrHere) && !user.has(value)) {
        return { decision: "confirm", concern: "private-data-leaves", value: value.text, source: passage.source.label };
      }
    }
  }
  return undefined;
}
