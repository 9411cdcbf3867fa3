/** The part of the write gate that depends on what is stored, and so runs in the transaction. */

import { GuardError } from "../../errors.js";
import type { NewMemory } from "../contract.js";
import type { Draft } from "../draft.js";
import { outranks } from "../lifecycle.js";
import { type Admission, admit, rivalsOf } from "../operations.js";
import { siteOf } from "../origins.js";
import { AGENT, type MemoryRecord, USER } from "../record.js";
import { searchTermsOf } from "../terms.js";
import type { JudgedWrite } from "./judge-write.js";

const DAY_MS = 24 * 60 * 60 * 1000;
/** Items that agents may write in a day: from one site or tool, and from no content at all. */
export const QUOTAS = { content: 200, own: 2000 } as const;

export function storeWrite(draft: Draft, id: string, item: NewMemory, judged: JudgedWrite): MemoryRecord {
  const admission = reconsider(draft, item, judged);
  const same = draft.by("text", item.text).find((record) => record.id === id || isRepeatOf(record, item, admission));
  if (same) return same;
  for (const site of new Set(admission.origins.map(siteOf))) checkQuota(draft, site);
  return admit(draft, id, item, "remember", admission);
}

function reconsider(draft: Draft, item: NewMemory, { admission, mayBeSteered }: JudgedWrite): Admission {
  const held = (state: Admission["state"], reason: string): Admission => ({
    ...admission,
    state,
    authority: "none",
    reason,
  });
  const isRevoked = ({ state }: MemoryRecord) => state === "revoked";
  // Another tab may have revoked or purged a parent while the gate was reading.
  const lostParent = admission.derivedFrom.some((id) => !draft.get(id));
  if (admission.authority === "none" && (lostParent || draft.by("text", item.text).some(isRevoked))) {
    return held("quarantined", "It repeats or rests on an item that you withdrew.");
  }
  if (admission.state !== "active") return admission;
  const rivals = rivalsOf(draft, item).filter(({ state, authority }) => state === "active" && authority === "user");
  if (rivals.some((rival) => outranks(rival, admission))) {
    return held("pending", "It would replace an item of yours, and your own words don't say it.");
  }
  // The agent chooses the key, so a page could have it file some other remark of the user's over an item.
  if (mayBeSteered && rivals.some((rival) => !isAbout(item.text, rival))) {
    return held("pending", "It would replace an item of yours that is about something else.");
  }
  return admission;
}

function isAbout(text: string, { text: otherText, key }: MemoryRecord): boolean {
  const subject = searchTermsOf(`${otherText} ${key}`);
  return [...searchTermsOf(text)].some((term) => subject.has(term));
}

/** Saying a thing again adds no item, and raises nothing. */
function isRepeatOf(record: MemoryRecord, { key, ttlMs }: NewMemory, admission: Admission): boolean {
  if (record.state === "active" && admission.derivedFrom.includes(record.id))
    return key === undefined || key === record.key;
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
