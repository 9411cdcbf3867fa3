import { GuardError } from "../errors.js";
import { newId } from "../protocol/id.js";
import type { MemoryChange } from "../protocol/memory-contract.js";
import { createQueue } from "../protocol/queue.js";
import { closedStore } from "../store/storage-failure.js";
import type { Store, Transaction } from "../store/store.js";
import { Catalog } from "./catalog.js";
import { Draft } from "./draft.js";
import { asOf } from "./lifecycle.js";
import type { MemoryRecord } from "./record.js";
import { startTimer } from "./timer.js";

const FORMAT = 1;
const HEAD_KEY = "memory.head";
/** Followed by a purged item's id, so that an older export does not bring it back. */
const PURGED_KEY = "memory.purged:";
/** After this long without a call, the catalog is dropped. The next call reads it again. */
const IDLE_MS = 2 * 60 * 1000;
/** A tab that is further behind than this reads every item again. */
const CHANGES_KEPT = 1000;
/** A larger change is logged without its ids, as reading every item again is then about as quick. */
const MOST_IDS_IN_CHANGE = 2000;

interface Head {
  format: number;
  /** New whenever the store starts from nothing, so that a tab notices that it was cleared. */
  epoch: string;
  revision: number;
  /** The last revision that changed more than vectors. */
  visibleRevision: number;
  nextPosition: number;
}

interface Change {
  ids?: string[];
}

const EMPTY: Head = { format: FORMAT, epoch: "", revision: 0, visibleRevision: 0, nextPosition: 0 };

/**
 * The stored items and the log of their changes. Each transaction first brings the catalog up to
 * date from the log, so a write decides on what every tab has committed, and none is lost.
 */
export class ItemStore {
  catalog = new Catalog();
  readonly #store: Store;
  readonly #announce: (changes: MemoryChange[]) => void;
  readonly #queue = createQueue();
  #head = EMPTY;
  #cancelUnload?: () => void;
  #closed = false;

  constructor(store: Store, announce: (changes: MemoryChange[]) => void) {
    this.#store = store;
    this.#announce = announce;
  }

  get revision(): string {
    return `${this.#head.epoch}:${this.#head.visibleRevision}`;
  }

  /** Runs `look` on an up-to-date catalog, which does not change until it settles. */
  read<T>(look: (catalog: Catalog) => T | Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      await this.#store.transact("readonly", (tx) => this.#catchUp(tx));
      // Stored, so that a clock set back revives nothing. Readers apply `asOf` anyway, so a full disk stops no read.
      if (this.catalog.dueToExpire(Date.now()).length > 0) await this.#commit(() => {}).catch(() => {});
      return look(this.catalog);
    });
  }

  /** Stores what `change` drafts, all or nothing. `change` may run twice. */
  write<T>(change: (draft: Draft) => T): Promise<T> {
    return this.#inTurn(() => this.#commit(change));
  }

  /** Straight from the store, so that a verdict never waits for the catalog to load. */
  async fetch(ids: string[]): Promise<MemoryRecord[]> {
    if (this.#closed) throw closedStore();
    if (ids.length === 0) return [];
    const records = await this.#store.transact("readonly", async (tx) => {
      await readHead(tx);
      return getRecords(tx, ids);
    });
    return records.flatMap((record) => (record ? asOf(record, Date.now()) : []));
  }

  purgedIds(): Promise<string[]> {
    return this.#store.transact("readonly", (tx) => tx.range("meta", { from: PURGED_KEY, to: `${PURGED_KEY}\uffff` }));
  }

  close(): void {
    this.#closed = true;
    this.#cancelUnload?.();
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.#queue(async () => {
      if (this.#closed) throw closedStore();
      this.#cancelUnload?.();
      try {
        return await work();
      } finally {
        if (!this.#closed) this.#cancelUnload = startTimer(() => this.#unload(), IDLE_MS);
      }
    });
  }

  #unload(): void {
    this.catalog = new Catalog();
    this.#head = EMPTY;
  }

  async #commit<T>(change: (draft: Draft) => T): Promise<T> {
    const { result, draft, head } = await this.#store.transact("readwrite", async (tx) => {
      await this.#catchUp(tx);
      const draft = new Draft(this.catalog, Date.now(), this.#head.nextPosition);
      const result = change(draft);
      return { result, draft, head: draft.changes.size > 0 ? await save(tx, draft, this.#head) : this.#head };
    });
    for (const [id, record] of draft.changes) this.catalog.set(id, record);
    this.#head = head;
    if (draft.events.size > 0) this.#announce([...draft.events.values()]);
    return result;
  }

  async #catchUp(tx: Transaction): Promise<void> {
    const head = await readHead(tx);
    const behind = head.revision - this.#head.revision;
    const isSameStore = head.epoch === this.#head.epoch;
    if (isSameStore && behind === 0) return;
    const changes = isSameStore ? await tx.range<Change>("memoryChanges", { from: this.#head.revision + 1 }) : [];
    if (isSameStore && changes.length === behind && changes.every((change) => change.ids)) {
      const ids = [...new Set(changes.flatMap((change) => change.ids ?? []))];
      const records = await getRecords(tx, ids);
      for (const [index, id] of ids.entries()) this.catalog.set(id, records[index]);
    } else {
      const records = new Map((await tx.range<MemoryRecord>("memories")).map((record) => [record.id, record]));
      for (const id of this.catalog.records.keys()) if (!records.has(id)) this.catalog.set(id, undefined);
      for (const [id, record] of records) this.catalog.set(id, record);
    }
    this.#head = head;
  }
}

async function readHead(tx: Transaction): Promise<Head> {
  const head = (await tx.get<Head>("meta", HEAD_KEY)) ?? EMPTY;
  if (head.format > FORMAT) {
    throw new GuardError("storage-failed", "A newer release of umbra-guard wrote this memory. Update to open it.");
  }
  return head;
}

function getRecords(tx: Transaction, ids: string[]): Promise<(MemoryRecord | undefined)[]> {
  return Promise.all(ids.map((id) => tx.get<MemoryRecord>("memories", id)));
}

async function save(tx: Transaction, draft: Draft, old: Head): Promise<Head> {
  const revision = old.revision + 1;
  const head: Head = {
    format: FORMAT,
    epoch: old.epoch || newId(),
    revision,
    visibleRevision: draft.events.size > 0 ? revision : old.visibleRevision,
    nextPosition: draft.nextPosition,
  };
  const change: Change = draft.changes.size > MOST_IDS_IN_CHANGE ? {} : { ids: [...draft.changes.keys()] };
  await Promise.all([
    ...Array.from(draft.changes, ([id, record]) =>
      record
        ? tx.put("memories", id, record)
        : Promise.all([tx.delete("memories", id), tx.put("meta", PURGED_KEY + id, id)]),
    ),
    tx.put("memoryChanges", revision, change),
    tx.delete("memoryChanges", revision - CHANGES_KEPT),
    tx.put("meta", HEAD_KEY, head),
  ]);
  return head;
}
