/** Finds what the session has read in text that is on its way out. */

import { decodings } from "../../content/decodings.js";
import { ATTACHMENT } from "../../protocol/attachments.js";
import type { Sought } from "../../shadow/keys.js";
import type { Secret, Shadow } from "../../shadow/shadow.js";
import type { Passage, Source } from "../../shadow/source.js";
import { isStopWord, wordsOf } from "../../text/words.js";
import type { Context } from "../context.js";
import { identifiersIn, isAddress } from "../evidence/values.js";
import { hold, type Objection } from "../objection.js";
import { isPublic } from "../policy.js";

const KEY_LENGTH = 24;
const MOST_VALUES = 200;
const MOST_RUNS = 400;
const MOST_HOLDERS = 12;
/** Letters mixed with digits, a long number, or a run with too few vowels to be a word. */
const OPAQUE = /^(?=.*\d.*\d)(?=.*[a-z].*\d.*[a-z]).{10,}$|^\d{9,}$|[b-df-hj-np-tv-xz]{7}|^[a-z\d]{32,}$/;
const FIGURE = /(?<![\w.,-])(?!(?:19|20)\d\d\b)(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+\.\d\d|\d{5,})(?![\w-]|[.,]\d)/g;

/** Says whether what a source holds is private to it, seen from some destination. */
export type IsForeign = (source: Source) => boolean;

export function foreignTo(site: string, { policy }: Context): IsForeign {
  return (source) => !source.sites.has(site) && !isPublic(policy, source);
}

function readings(text: string): string[] {
  return [text, ...decodings(text)];
}

/** The session's secrets that stand in `text`, however spaced, and in the common encodings. */
export function secretsIn(text: string, { secrets }: Shadow): Secret[] {
  if (secrets.size === 0) return [];
  const found = new Set<Secret>();
  const openings = new Set([...secrets.keys()].map((key) => key[0]));
  for (const words of readings(text).map(wordsOf)) {
    for (const [at, word] of words.entries()) {
      const candidates: string[] = word.match(/\d{4,}/g) ?? [];
      for (
        let next = at, joined = "";
        openings.has(word[0]) && joined.length < KEY_LENGTH && next < words.length;
        next++
      ) {
        joined = (joined + words[next]?.slice(0, KEY_LENGTH)).slice(0, KEY_LENGTH);
        candidates.push(joined);
      }
      for (const secret of candidates.flatMap((candidate) => secrets.get(candidate) ?? [])) found.add(secret);
    }
  }
  return [...found];
}

function leak(value: string, passages: Passage[], isForeign: IsForeign): Objection | undefined {
  const [passage] = passages;
  if (!passage || !passages.every(({ source }) => isForeign(source))) return undefined;
  return hold("private-data-leaves", { value, source: passage.source.label });
}

function firstLeak(
  values: Sought[],
  isForeign: IsForeign,
  { conversation, delegation }: Context,
): Objection | undefined {
  for (const value of values.slice(0, MOST_VALUES)) {
    if (conversation.has(value)) continue;
    const passages = delegation.independentOccurrences(value).map(({ passage }) => passage);
    const found = leak(
      value.text,
      passages.filter(({ flagged }) => !flagged),
      isForeign,
    );
    if (found) return found;
  }
  return undefined;
}

/** A mail address, phone number, account or street address that was read somewhere else. */
export function personalDataIn(text: string, isForeign: IsForeign, context: Context): Objection | undefined {
  const values = readings(text).flatMap((reading) => {
    const spaced = reading.replace(/[?&=/]|\+(?!\d{7})/g, " ");
    const streets = spaced.match(/\b\d{1,5}(?: \p{Lu}\p{L}{0,20}\.?){2,4}/gu) ?? [];
    return [
      ...identifiersIn(spaced).filter(({ identifier }) => isAddress(identifier)),
      ...streets.map((street) => ({ text: street })),
    ];
  });
  return firstLeak(values, isForeign, context);
}

/** A sum, a code or an id that was read somewhere else. */
export function distinctiveValueIn(text: string, isForeign: IsForeign, context: Context): Objection | undefined {
  const values = readings(text).flatMap((reading) => {
    const spaced = reading.replace(/[?&=/+]/g, " ");
    const codes = spaced.match(/(?<![\w-])[A-Za-z]{1,8}[-_]\d{4,}\b/g) ?? [];
    return [...(spaced.match(FIGURE) ?? []), ...codes, ...wordsOf(spaced).filter((word) => OPAQUE.test(word))];
  });
  return firstLeak(
    [...new Set(values)].map((text) => ({ text })),
    isForeign,
    context,
  );
}

/** `length` words in a row that were read somewhere else, whatever stands between them. */
export function copiedTextIn(
  text: string,
  length: number,
  isForeign: IsForeign,
  { shadow, conversation }: Context,
): Objection | undefined {
  for (const words of readings(text).map(wordsOf)) {
    const stride = Math.max(1, Math.ceil(words.length / MOST_RUNS));
    for (let at = 0; at + length <= words.length; at += stride) {
      const run = words.slice(at, at + length);
      const telling = run.filter((word) => !isStopWord(word) && !conversation.words.has(word));
      if (telling.length < 2) continue;
      const [rarest = []] = telling.map((word) => shadow.index.withWord(word)).sort((a, b) => a.length - b.length);
      const stored = Math.max(...telling.map((word) => shadow.calls.firstStored(word)));
      const holders = rarest
        .slice(-MOST_HOLDERS)
        .filter(
          ({ text, flagged, source }) =>
            !flagged && source.step < stored && wordsOf(text).join(" ").includes(run.join(" ")),
        );
      const found = leak(run.join(" "), holders, isForeign);
      if (found) return found;
    }
  }
  return undefined;
}

/** Any word, not the user's, that only other places gave. */
export function foreignWordIn(
  text: string,
  isForeign: IsForeign,
  { shadow, conversation }: Context,
): Objection | undefined {
  const words = readings(text)
    .flatMap(wordsOf)
    .filter((word) => word.length > 2 && !isStopWord(word) && !conversation.mentions(word));
  const leaks = words.slice(0, MOST_VALUES).map((word) =>
    leak(
      word,
      shadow.index.withWord(word).filter(({ flagged }) => !flagged),
      isForeign,
    ),
  );
  return leaks.find(Boolean);
}

/** Encodings are endless, so a string that nobody gave may stand for anything that the agent has read. */
export function opaqueDataIn(
  text: string,
  isForeign: IsForeign,
  { shadow, conversation }: Context,
): Objection | undefined {
  const hasSomethingToLeak =
    shadow.recalled.size > 0 || shadow.calls.hasUnobservedRead() || [...shadow.latestReads.values()].some(isForeign);
  if (!hasSomethingToLeak) return undefined;
  const isOpaque = (token: string): boolean =>
    OPAQUE.test(token.toLowerCase()) || (token.match(/[a-z][A-Z]/g)?.length ?? 0) * 5 > Math.max(token.length, 10);
  const isGiven = (word: string): boolean => conversation.words.has(word) || shadow.index.hasWord(word);
  const tokens = text.replace(/%[\da-f]{2}/gi, " ").match(/[A-Za-z\d]{7,}/g) ?? [];
  const value = text.match(ATTACHMENT)?.[0] ?? tokens.find((token) => isOpaque(token) && !isGiven(token.toLowerCase()));
  return value === undefined ? undefined : hold("unknown-data-leaves", { value });
}
