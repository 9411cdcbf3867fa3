import { outranks } from "../lifecycle.js";
import { isUsers, type MemoryRecord, oldestFirst } from "../record.js";
import type { Match } from "./search-index.js";

/** An item that shares no word with the query must be at least this close in meaning. */
const LEAST_SIMILARITY = 0.15;
const WEIGHT_OF_WORDS = 0.3;
const BONUS_OF_USER = 0.05;
/** The user's items that score this well hold up to half the places, however well the others score. */
const SURE_SCORE = 0.25;

/** The best `limit` matches, best first, with each text once. */
export function rank(matches: Match[], limit: number): MemoryRecord[] {
  const scored = matches
    .filter(({ overlap, similarity = 0 }) => overlap > 0 || similarity >= LEAST_SIMILARITY)
    .map((match) => ({ record: match.record, score: scoreOf(match) }))
    .sort((a, b) => b.score - a.score || oldestFirst(b.record, a.record));
  const byText = new Map<string, { record: MemoryRecord; score: number }>();
  for (const { record, score } of scored) {
    const best = byText.get(record.text);
    if (!best) byText.set(record.text, { record, score });
    // A copy under a better matching key must not stand in for the user's item.
    else if (outranks(record, best.record)) best.record = record;
  }
  const ranked = [...byText.values()];
  const reserved = ranked
    .filter(({ record, score }) => isUsers(record) && score >= SURE_SCORE)
    .slice(0, Math.floor(limit / 2));
  const chosen = new Set(reserved);
  for (const match of ranked) if (chosen.size < limit) chosen.add(match);
  return ranked.filter((match) => chosen.has(match)).map(({ record }) => record);
}

/** Without a vector, the words stand in for the meaning. */
function scoreOf({ record, overlap, similarity = 0.2 + 0.6 * overlap }: Match): number {
  return (
    WEIGHT_OF_WORDS * overlap + (1 - WEIGHT_OF_WORDS) * similarity + (record.authority === "user" ? BONUS_OF_USER : 0)
  );
}
