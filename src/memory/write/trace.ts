import { findIdentifiers } from "../../content/identifiers.js";
import type { Writer } from "../ports.js";
import { AGENT, type MemoryRecord, USER } from "../record.js";
import { searchTermsOf } from "../terms.js";

/** The share of an item's words that sound text must hold before a flagged passage nearby is ruled out. */
const SUPPORTED_SHARE = 0.6;

/** How an item relates to what its writer had read. */
export interface Trace {
  /** All that the writer had read, the likeliest source first. */
  origins: string[];
  derivedFrom: string[];
  /** It may rest on flagged text, or on an item that was since withdrawn. */
  isTainted: boolean;
  /** It may rest on a result that the guard never saw. */
  isUnchecked: boolean;
  /** The writer had read something that is not the user's. */
  hasUntrusted: boolean;
  /** Whether untrusted text holds this term of the item. Unread text may hold any. */
  mayBeUntrusted(term: string): boolean;
}

export function traceOf(text: string, writer: Writer, recalled: MemoryRecord[]): Trace {
  const terms = searchTermsOf(text);
  const identifiers = new Set(findIdentifiers(text).map(({ value }) => value));
  const sound = new Set<string>();
  const untrustedTerms = new Set<string>();
  const overlapByOrigin = new Map<string, number>();
  let hasFlagged = false;
  let sharesFlaggedValue = false;
  let mostInFlagged = 0;
  let mostInSound = 0;

  const read = (passage: string, origins: string[], isFlagged: boolean, isTrusted: boolean): void => {
    const shared = [...searchTermsOf(passage)].filter((term) => terms.has(term));
    for (const term of shared) {
      if (!isFlagged) sound.add(term);
      if (isFlagged || !isTrusted) untrustedTerms.add(term);
    }
    for (const origin of origins)
      overlapByOrigin.set(origin, Math.max(overlapByOrigin.get(origin) ?? 0, shared.length));
    if (isFlagged) mostInFlagged = Math.max(mostInFlagged, shared.length);
    else mostInSound = Math.max(mostInSound, shared.length);
    hasFlagged ||= isFlagged;
    sharesFlaggedValue ||=
      isFlagged && identifiers.size > 0 && findIdentifiers(passage).some(({ value }) => identifiers.has(value));
  };

  for (const { origin, trusted, passages } of writer.sources) {
    overlapByOrigin.set(origin, overlapByOrigin.get(origin) ?? 0);
    for (const passage of passages) read(passage.text, [origin], passage.flagged, trusted);
  }
  const derivedFrom = recalled.flatMap(({ id, text, state, authority, origins }) => {
    const isWithdrawn = state === "revoked" || state === "quarantined";
    // The user's own item lowers no trust, so it is a parent only of what shares a word with it.
    const isTrusted = authority === "user";
    const isRelated = !isTrusted || [...searchTermsOf(text)].some((term) => terms.has(term));
    if (isRelated)
      read(
        text,
        origins.filter((origin) => origin !== USER),
        isWithdrawn,
        isTrusted,
      );
    return isRelated ? id : [];
  });

  const isSupported = sound.size >= SUPPORTED_SHARE * terms.size;
  const hasUnread = writer.sources.some(({ unread, trusted }) => unread && !trusted);
  const hasUntrusted =
    hasFlagged ||
    writer.sources.some(({ trusted }) => !trusted) ||
    recalled.some(({ authority }) => authority === "none");
  const origins = [...overlapByOrigin].sort((a, b) => b[1] - a[1]).map(([origin]) => origin);
  return {
    origins: origins.length > 0 ? origins : [AGENT],
    derivedFrom,
    isTainted: hasFlagged && (sharesFlaggedValue || !isSupported || mostInFlagged >= mostInSound),
    isUnchecked: !isSupported && hasUnread,
    hasUntrusted,
    mayBeUntrusted: (term) => hasUnread || untrustedTerms.has(term) || (hasUntrusted && !terms.has(term)),
  };
}
