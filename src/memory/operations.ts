/** What each call does to a draft. Every change of state goes through the lifecycle table. */

import type { MemoryTransition, NewMemory } from "./contract.js";
import type { Draft } from "./draft.js";
import { canMove, moved, outranks } from "./lifecycle.js";
import { originMatcher } from "./origins.js";
import { type MemoryRecord, oldestFirst } from "./record.js";

/** Where an item came from and how it starts. */
export interface Admission extends Pick<MemoryRecord, "state" | "authority" | "origins" | "derivedFrom"> {
  reason: string;
}

export function admit(
  draft: Draft,
  id: string,
  { text, key, ttlMs }: NewMemory,
  event: MemoryTransition["event"],
  { reason, ...admission }: Admission,
): MemoryRecord {
  // It is there already if the connection was lost just after the commit.
  const stored = draft.get(id);
  if (stored) return stored;
  const record = draft.insert({
    id,
    text,
    ...admission,
    ...(key !== undefined && { key }),
    createdAt: draft.now,
    ...(ttlMs !== undefined && { expiresAt: draft.now + ttlMs }),
    history: [{ at: draft.now, event, state: admission.state, reason }],
  });
  supersede(draft, record, rivalsOf(draft, record));
  return record;
}

export function rivalsOf(draft: Draft, { id, key }: { id?: string; key?: string }): MemoryRecord[] {
  return key === undefined ? [] : draft.by("key", key).filter((rival) => rival.id !== id && rival.key === key);
}

export function supersede(draft: Draft, newer: MemoryRecord, rivals: MemoryRecord[]): void {
  if (newer.state !== "active") return;
  for (const rival of rivals) {
    if (!canMove(rival, "supersede") || outranks(rival, newer)) continue;
    draft.put(moved(rival, "supersede", draft.now, "A newer item with the same key replaced it."));
  }
}

export function confirm(draft: Draft, id: string): MemoryRecord {
  const record = draft.require(id);
  if (record.state === "active" && record.authority === "user") return record;
  const reason = record.state === "quarantined" ? "You released it." : "You confirmed it.";
  const confirmed = draft.put(moved(record, "confirm", draft.now, reason));
  supersede(draft, confirmed, rivalsOf(draft, confirmed));
  return confirmed;
}

export function revoke(draft: Draft, which: { id: string } | { origin: string }): MemoryRecord[] {
  const named = "id" in which ? [draft.require(which.id).id] : idsFrom(draft, which.origin);
  const reason = "id" in which ? "You revoked it." : "You revoked its origin.";
  const direct = revokeEach(draft, named, reason).sort(oldestFirst);
  return direct.concat(revokeEach(draft, descendantsOf(draft, named), "You revoked an item that it was derived from."));
}

/** Deletes the item, its copies, and the derived items that quote it. Other derived items are revoked. */
export function purge(draft: Draft, text: string): void {
  const copies = draft.catalog.idsBy("text", text);
  const derived = descendantsOf(draft, copies);
  const quoting = derived.filter((id) => draft.get(id)?.text.toLowerCase().includes(text.toLowerCase()));
  for (const id of copies.concat(quoting)) draft.delete(id);
  revokeEach(draft, derived, "You purged an item that it was derived from.");
}

function idsFrom(draft: Draft, origin: string): string[] {
  const matches = originMatcher(origin);
  return [...draft.catalog.records.values()].filter((record) => record.origins.some(matches)).map(({ id }) => id);
}

function revokeEach(draft: Draft, ids: string[], reason: string): MemoryRecord[] {
  return ids.flatMap((id) => {
    const record = draft.get(id);
    return record && canMove(record, "revoke") ? draft.put(moved(record, "revoke", draft.now, reason)) : [];
  });
}

function descendantsOf(draft: Draft, ids: string[]): string[] {
  const family = new Set(ids);
  for (const id of family) for (const child of draft.catalog.idsBy("parent", id)) family.add(child);
  return [...family].slice(ids.length);
}
