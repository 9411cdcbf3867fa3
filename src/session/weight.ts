/** A rough measure of the memory that a session holds, in characters of text. */

import { GuardError } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Entry } from "../shadow/entries.js";

export const WEIGHTS = { session: 1000, entry: 100, passage: 25, link: 30 };
/** A session that is too full for results still takes the user's words and gives verdicts. */
const RESERVE = 1.1;

export function weightOf(entry: Entry): number {
  if (entry.type !== "result") return WEIGHTS.entry + JSON.stringify(entry).length / (entry.type === "tools" ? 20 : 1);
  const passages = entry.passages.reduce((sum, { text }) => sum + WEIGHTS.passage + text.length, 0);
  const links = entry.links.reduce((sum, { href }) => sum + WEIGHTS.link + href.length, 0);
  return WEIGHTS.entry + passages + links + JSON.stringify(entry.action ?? "").length;
}

/** Returns `entries`, if a session of this weight has room for them. */
export function withinWeight(weight: number, entries: Entry[]): Entry[] {
  const most = LIMITS.sessionWeight * (entries.some(({ type }) => type === "result") ? 1 : RESERVE);
  if (entries.length > 0 && entries.reduce((sum, entry) => sum + weightOf(entry), weight) > most) {
    throw new GuardError("limit-exceeded", "The session holds too much text. Start a new one.");
  }
  return entries;
}
