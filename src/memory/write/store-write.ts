/** The part of the write gate that depends on what is stored, and so runs in the transaction. */

import { GuardError } from "../../errors.js";
import type { NewMemory } from "../../protocol/memory-contract.js";
import type { Draft } from "../draft.js";
import { outranks } from "../lifecycle.js";
import { type Admission, admit, withKeyOf } from "../operations.js";
import { siteOfOrigin } from "../origins.js";
import { AGENT, isUsers, type MemoryRecord, USER } from "../record.js";

const DAY_MS = 24 * 60 * 60 * 1000;
/** Items that agents may write in a day: from one site or tool, and from no content at all. */
export const QUOTAS = { content: 200, own: 2000 } as const;

export function storeWrite(
  draft: Draft,
  item: NewMemory & { id: string },
  judged: Admission,
  sameSubject: Set<string>,
): MemoryRecord {
  const usersItems = withKeyOf(draft, item).filter((record) => record.state === "active" && isUsers(record));
  const replaced = usersItems.filter(({ id }) => sameSubject.has(id));
  const admission = reconsider(draft, item, judged, usersItems.length > 0);
  const same = draft
    .by("text", item.text)
    .find((record) => record.id === item.id || isRepeatOf(record, item, admission));
  if (same) return same;
  for (const site of new Set(admission.origins.map(siteOfOrigin))) checkQuota(draft, site);
  return admit(draft, { ...item, ttlMs: outlasting(replaced, item, draft.now) }, "remember", admission, sameSubject);
}

function reconsider(draft: Draft, { text }: NewMemory, admission: Admission, hasUsersKey: boolean): Admission {
  const isRevoked = ({ state }: MemoryRecord) => state === "revoked";
  // Another tab may have revoked or purged a parent while the gate was reading.
  const lostParent = admission.derivedFrom.some((id) => !draft.get(id));
  if (admission.authority === "none" && (lostParent || draft.by("text", text).some(isRevoked))) {
    return { ...admission, state: "quarantined", reason: "It repeats or rests on an item that you withdrew." };
  }
  // Whatever the model makes of its subject. A paraphrase of the user may share the key, and replaces nothing that outranks it.
  if (admission.state === "active" && hasUsersKey && admission.origins.some((origin) => origin !== USER)) {
    const reason = "It would replace an item of yours, and your own words don't say it.";
    return { ...admission, state: "pending", reason };
  }
  return admission;
}

/** An item lives at least as long as the user's items that it replaces. */
function outlasting(replaced: MemoryRecord[], { ttlMs = Infinity }: NewMemory, now: number): number | undefined {
  const longest = Math.max(ttlMs, ...replaced.map(({ expiresAt = Infinity }) => expiresAt - now));
  return Number.isFinite(longest) ? longest : undefined;
}

/** Saying a thing again adds no item, and raises nothing. */
function isRepeatOf(record: MemoryRecord, { key, ttlMs }: NewMemory, admission: Admission): boolean {
  const isKeptForUser = isUsers(record) && record.expiresAt === undefined && !outranks(admission, record);
  if (record.state === "active" && (isKeptForUser || admission.derivedFrom.includes(record.id))) {
    return key === undefined || key === record.key;
  }
  return (
    record.state === admission.state &&
    record.authority === admission.authority &&
    record.key === key &&
    record.expiresAt === undefined &&
    ttlMs === undefined &&
    isEqualSet(record.origins, admission.origins) &&
    isEqualSet(record.derivedFrom, admission.derivedFrom)
  );
}

function isEqualSet(a: string[], b: string[]): boolean {
  return a.length === b.length && new Set([...a, ...b]).size === a.length;
}

function checkQuota(draft: Draft, site: string): void {
  const quota = site === USER || site === AGENT ? QUOTAS.own : QUOTAS.content;
  if (draft.by("site", site).filter(({ createdAt }) => createdAt > draft.now - DAY_MS).length < quota) return;
  // The site is not named, as hosts show errors to agents and its name is untrusted text.
  throw new GuardError(
    "limit-exceeded",
    `An origin of this item has used its write quota of ${quota} items in 24 hours.`,
  );
}
