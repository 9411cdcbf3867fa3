import { GuardError } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { MemoryChange, MemoryTransition } from "../protocol/memory-contract.js";
import { type Catalog, charactersOf } from "./catalog.js";
import { asOf } from "./lifecycle.js";
import type { MemoryRecord, StoredVector } from "./record.js";

type Cause = Pick<MemoryTransition, "event" | "reason">;

/** The changes of one transaction, laid over the catalog. What is due to expire has expired in it. */
export class Draft {
  /** `undefined` deletes. */
  readonly changes = new Map<string, MemoryRecord | undefined>();
  /** The last thing that happened to each item. A new vector is no event. */
  readonly events = new Map<string, MemoryChange>();
  #added = 0;
  #addedCharacters = 0;

  constructor(
    readonly catalog: Catalog,
    readonly now: number,
    public nextPosition: number,
  ) {
    for (const id of catalog.dueToExpire(now)) this.put(asOf(this.require(id), now));
  }

  get(id: string): MemoryRecord | undefined {
    return this.changes.has(id) ? this.changes.get(id) : this.catalog.records.get(id);
  }

  require(id: string): MemoryRecord {
    const record = this.get(id);
    if (!record) throw new GuardError("item-not-found", "No memory item has this id. It may have been purged.");
    return record;
  }

  /** Finds items that were there before this draft, and gives them as they stand in it. */
  by(...lookUp: Parameters<Catalog["idsBy"]>): MemoryRecord[] {
    return this.catalog.idsBy(...lookUp).flatMap((id) => this.get(id) ?? []);
  }

  /** Adds an item, or overwrites the one with its id. */
  insert(fields: Omit<MemoryRecord, "position">): MemoryRecord {
    const old = this.get(fields.id);
    const growth = charactersOf(fields) - charactersOf(old);
    this.#addedCharacters += growth;
    if (!old && this.catalog.records.size + ++this.#added > LIMITS.memoryItems)
      throw full(`${LIMITS.memoryItems} items`);
    if (growth > 0 && this.catalog.characters + this.#addedCharacters > LIMITS.memoryCharacters)
      throw full(`${LIMITS.memoryCharacters} characters`);
    return this.put({ ...fields, position: old?.position ?? this.nextPosition++ });
  }

  put(record: MemoryRecord, { event, reason } = record.history.at(-1) as Cause): MemoryRecord {
    const { id, state, authority, origins, text } = record;
    this.changes.set(id, record);
    this.events.set(id, { at: this.now, itemId: id, event, reason, state, authority, origins: [...origins], text });
    return record;
  }

  /** Does nothing if the item has changed since its text was embedded. */
  attachVector({ id, text }: MemoryRecord, vector: StoredVector): void {
    const record = this.get(id);
    if (record?.state === "active" && record.text === text) this.changes.set(id, { ...record, vector });
  }

  purge({ id, authority, origins }: MemoryRecord): void {
    this.changes.set(id, undefined);
    this.events.set(id, { at: this.now, itemId: id, event: "purge", reason: "You purged it.", authority, origins });
  }
}

function full(limit: string): GuardError {
  return new GuardError(
    "limit-exceeded",
    `Memory would be over its limit of ${limit}. Purge some items; revoked and expired ones count.`,
  );
}
