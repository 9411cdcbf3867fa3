/** One budget for all the guards of a process, so that a guard for each user costs no more than one for all. */

import type { LiveSession } from "./live-session.js";

/** Beyond this weight, resting sessions leave memory and are read again when they are next used. */
const MOST_WEIGHT = 8_000_000;

/** Least recently used first. */
const sessions = new Map<LiveSession, { weight: number; drop(): void }>();
let total = 0;

export function noteUse(session: LiveSession, drop: () => void): void {
  forget(session);
  const { weight } = session.state;
  sessions.set(session, { weight, drop });
  total += weight;
  if (total <= MOST_WEIGHT) return;
  for (const [other, held] of sessions) {
    if (other.isAtRest) held.drop();
    if (total <= MOST_WEIGHT) return;
  }
}

export function forget(session: LiveSession): void {
  total -= sessions.get(session)?.weight ?? 0;
  sessions.delete(session);
}
