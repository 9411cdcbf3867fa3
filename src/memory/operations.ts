/** What each call does to a draft. Every change of state goes through the lifecycle table. */

import type { MemoryTransition, NewMemory } from "../protocol/memory-contract.js";
import { fold, indexOfPhrase } from "../text/words.js";
import type { Draft } from "./draft.js";
import { canMove, moved, outranks } from "./lifecycle.js";
import { originMatcher } from "./origins.js";
import { isFromAgent, isUsers, type MemoryRecord, oldestFirst, USER } from "./record.js";

/** Where an item came from and how it starts. */
export interface Admission extends Pick<MemoryRecord, "state" | "authority" | "origins" | "derivedFrom" | "statedIn"> {
  reason: string;
}

export function admit(
  draft: Draft,
  { id, text, key, ttlMs }: NewMemory & { id: string },
  event: MemoryTransition["event"],
  { reason, ...admission }: Admission,
  sameSubject: Set<string>,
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
  supersede(draft, record, withKeyOf(draft, record), sameSubject);
  return record;
}

/** The other live items with this item's key. */
export function withKeyOf(draft: Draft, { id, key }: { id: string; key?: string }): MemoryRecord[] {
  return key === undefined ? [] : draft.by("key", key).filter((other) => other.id !== id && other.key === key);
}

/** A key that the host chose is enough. An agent files anything under "preference", so its key needs the same subject. */
export function supersede(draft: Draft, newer: MemoryRecord, others: MemoryRecord[], sameSubject: Set<string>): void {
  if (newer.state !== "active") return;
  for (const older of others) {
    const needsSameSubject = isFromAgent(newer) || (isFromAgent(older) && isUsers(older));
    if (!canMove(older, "supersede") || outranks(older, newer) || (needsSameSubject && !sameSubject.has(older.id))) {
      continue;
    }
    draft.put(moved(older, "supersede", draft.now, "A newer item with the same key replaced it."));
  }
}

export function confirm(draft: Draft, id: string, sameSubject: Set<string>): MemoryRecord {
  const record = draft.require(id);
  const { expiresAt, ...lasting } = record;
  const hasAgentsExpiry = isFromAgent(record) && expiresAt !== undefined;
  if (record.state === "active" && record.authority === "user" && !hasAgentsExpiry) return record;
  const reason = record.state === "quarantined" ? "You released it." : "You confirmed it.";
  const confirmed = draft.put(moved(hasAgentsExpiry ? lasting : record, "confirm", draft.now, reason));
  supersede(draft, confirmed, withKeyOf(draft, confirmed), sameSubject);
  return confirmed;
}

export function revoke(draft: Draft, which: { id: string } | { origin: string }): MemoryRecord[] {
  const named = "id" in which ? [draft.require(which.id)] : fromOrigin(draft, which.origin);
  const reason = "id" in which ? "You revoked it." : "You revoked its origin.";
  const derived = descendantsOf(draft, named, lacksAuthority);
  const direct = revokeEach(draft, named, reason).sort(oldestFirst);
  return direct.concat(revokeEach(draft, derived, "You revoked an item that it was derived from."));
}

/** Deletes the item, its copies, and the derived items that quote it. Other derived items are revoked. */
export function purge(draft: Draft, text: string): void {
  const copies = draft.by("text", text);
  const derived = descendantsOf(draft, copies, lacksAuthority);
  const phrase = fold(text).replace(/[.!?]+$/, "");
  const quoting = descendantsOf(draft, copies, () => true).filter(
    (item) => indexOfPhrase(fold(item.text), phrase) >= 0,
  );
  revokeEach(draft, derived, "You purged an item that it was derived from.");
  for (const record of copies.concat(quoting)) draft.purge(record);
}

/** What the user confirmed no longer rests on where it came from. */
function lacksAuthority({ authority }: MemoryRecord): boolean {
  return authority === "none";
}

function fromOrigin(draft: Draft, origin: string): MemoryRecord[] {
  const matches = originMatcher(origin);
  return Array.from(draft.catalog.records.keys(), (id) => draft.require(id)).filter(
    (record) => record.origins.some(matches) && (origin === USER || lacksAuthority(record)),
  );
}

function revokeEach(draft: Draft, records: MemoryRecord[], reason: string): MemoryRecord[] {
  return records
    .filter((record) => canMove(record, "revoke"))
    .map((record) => draft.put(moved(record, "revoke", draft.now, reason)));
}

function descendantsOf(draft: Draft, roots: MemoryRecord[], follows: (child: MemoryRecord) => boolean): MemoryRecord[] {
  const family = new Map(roots.map((record) => [record.id, record]));
  for (const id of family.keys())
    for (const child of draft.by("parent", id).filter(follows)) family.set(child.id, child);
  return [...family.values()].slice(roots.length);
}
