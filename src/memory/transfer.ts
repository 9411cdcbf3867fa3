/** The export file. Every later release must read version 1. */

import * as z from "zod";
import { GuardError } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { MemoryTransition } from "../protocol/memory-contract.js";
import { parse } from "../protocol/parse.js";
import type { Draft } from "./draft.js";
import { checkItemSize, nonBlank } from "./inputs.js";
import { asOf, STATES } from "./lifecycle.js";
import { supersede, withKeyOf } from "./operations.js";
import { fieldsOf, type MemoryRecord } from "./record.js";

const FORMAT = "umbra-guard-memory";
const VERSION = 1;

const id = nonBlank.max(256);
const time = z.number().nonnegative();
const state = z.enum(STATES);
const event = z.enum(["add", "remember", "confirm", "supersede", "expire", "revoke", "import"]);
const envelope = z.object({ format: z.literal(FORMAT), version: z.number().int().positive() });
const contents = z.object({ items: z.array(z.unknown()) });
const exportedItem = z.object({
  id,
  text: nonBlank,
  state,
  authority: z.enum(["user", "none"]),
  origins: z.array(nonBlank).min(1),
  key: nonBlank.optional(),
  createdAt: time.optional(),
  expiresAt: time.optional(),
  derivedFrom: z.array(id).optional(),
  history: z.array(z.object({ at: time, event, state, reason: z.string().max(1000) })).optional(),
});
type ExportedItem = z.infer<typeof exportedItem>;

export function exportOf(records: MemoryRecord[]): unknown {
  return { format: FORMAT, version: VERSION, items: records.map(fieldsOf) };
}

export function parseExport(data: unknown): ExportedItem[] {
  if (typeof data === "string") throw invalid("data is a string. Pass the export through JSON.parse first.");
  const { version } = parse(envelope, data, "data");
  if (version > VERSION)
    throw invalid(`data.version is ${version}, and this release reads up to ${VERSION}. Update it.`);
  const { items } = parse(contents, data, "data");
  if (items.length > LIMITS.memoryItems) {
    throw new GuardError(
      "limit-exceeded",
      `data.items has ${items.length} items, over the limit of ${LIMITS.memoryItems}.`,
    );
  }
  const ids = new Set<string>();
  return items.map((value, index) => {
    const field = `data.items[${index}]`;
    const item = parse(exportedItem, value, field);
    checkItemSize(item, field);
    if (ids.has(item.id)) throw invalid(`${field}.id is also the id of an earlier item.`);
    if (item.authority === "user" && (item.state === "pending" || item.state === "quarantined")) {
      throw invalid(`${field}.authority can't be "user" while its state is "${item.state}".`);
    }
    ids.add(item.id);
    return item;
  });
}

/** Adds the items, and updates those with their ids. What happened here since the export stands. */
export function restore(draft: Draft, items: ExportedItem[], purgedIds: Set<string>): void {
  const ids = new Set(items.map((item) => item.id));
  const taken = items.filter((item) => !purgedIds.has(item.id) && !hasMovedOn(draft.get(item.id), item));
  const arrivals = taken.filter((item) => !draft.get(item.id));
  for (const item of taken) {
    const old = draft.get(item.id);
    const { createdAt = draft.now, derivedFrom = [], history = [] } = item;
    const imported = { at: draft.now, event: "import", state: item.state, reason: "You imported it." } as const;
    const record = {
      ...item,
      createdAt,
      derivedFrom,
      history: history.length > 0 ? history : [imported],
      ...(old?.statedIn && { statedIn: old.statedIn }),
      ...(old?.vector && old.text === item.text && item.state === "active" && { vector: old.vector }),
    };
    draft.put(asOf(draft.insert(record), draft.now), imported);
  }
  for (const item of arrivals) {
    for (const local of withKeyOf(draft, item).filter((other) => !ids.has(other.id))) {
      const imported = draft.require(item.id);
      const [older, newer] = local.createdAt > imported.createdAt ? [imported, local] : [local, imported];
      supersede(draft, newer, [older], new Set());
    }
  }
}

function hasMovedOn(local: MemoryRecord | undefined, { state, history = [] }: ExportedItem): boolean {
  if (!local || (state === "revoked" && local.state !== "revoked")) return false;
  const isInFile = ({ at, event }: MemoryTransition, index: number) =>
    index === 0 || (history[index]?.at === at && history[index].event === event);
  return local.state === "revoked" || !local.history.every(isInFile);
}

function invalid(message: string): GuardError {
  return new GuardError("invalid-input", message);
}
