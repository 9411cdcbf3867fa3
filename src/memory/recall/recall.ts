import type { GuardModel } from "../../engines/guard-model.js";
import type { Store } from "../../store/store.js";
import type { Catalog } from "../catalog.js";
import type { ItemStore } from "../item-store.js";
import { asOf } from "../lifecycle.js";
import type { MemoryRecord } from "../record.js";
import { startTimer } from "../timer.js";
import { embed, spaceOf } from "./encoder-space.js";
import { rank } from "./rank.js";
import { SearchIndex } from "./search-index.js";
import { toBase64, type Vector } from "./vectors.js";

const SPARE_CANDIDATES = 40;
/** A recall waits for this many missing vectors. A longer backlog is left to the background. */
const MOST_AWAITED = 256;
const BACKGROUND_BATCH = 4;
/** The background rests this many times as long as it worked, as verdicts need the same encoder. */
const REST_FACTOR = 4;
const SHORTEST_REST_MS = 100;
const INDEXED_BETWEEN_PAUSES = 5000;

/** Finds active items, and no others. Without the encoder it finds them by their words. */
export class Recall {
  /** An index lasts as long as its catalog, which an idle item store drops. */
  readonly #indexes = new WeakMap<Catalog, SearchIndex>();
  readonly #itemStore: ItemStore;
  readonly #store: Store;
  readonly #model: GuardModel;
  #space?: Promise<string>;
  #cancelBackground?: () => void;
  #closed = false;

  constructor(itemStore: ItemStore, store: Store, model: GuardModel) {
    this.#itemStore = itemStore;
    this.#store = store;
    this.#model = model;
  }

  async find(query: string, limit: number): Promise<MemoryRecord[]> {
    await this.indexWords();
    if (this.#index.size === 0 || query.trim() === "") return [];
    const queryVector = await this.#embedQuery(query).catch(() => undefined);
    // Caught up again, as any tab may have revoked an item while the encoder worked.
    return this.#itemStore.read(async (catalog) => {
      await this.#follow(catalog);
      const matches = this.#index.search(query, queryVector, limit + SPARE_CANDIDATES);
      return rank(
        matches.filter(({ record }) => asOf(record, Date.now()).state === "active"),
        limit,
      );
    });
  }

  indexWords(): Promise<void> {
    return this.#itemStore.read((catalog) => this.#follow(catalog));
  }

  /** Indexes and embeds what is new, in the background. After a failure, the next write or recall starts it again. */
  indexSoon(afterMs = SHORTEST_REST_MS): void {
    if (this.#closed || this.#cancelBackground) return;
    this.#cancelBackground = startTimer(async () => {
      const workedMs = await this.#backgroundStep().catch(() => undefined);
      this.#cancelBackground = undefined;
      if (workedMs === undefined || this.#index.unembedded.size + this.#itemStore.catalog.unindexed.size === 0) return;
      this.indexSoon(Math.max(SHORTEST_REST_MS, REST_FACTOR * workedMs));
    }, afterMs);
  }

  close(): void {
    this.#closed = true;
    this.#cancelBackground?.();
  }

  get #index(): SearchIndex {
    const index = this.#indexes.get(this.#itemStore.catalog) ?? new SearchIndex();
    this.#indexes.set(this.#itemStore.catalog, index);
    return index;
  }

  async #backgroundStep(): Promise<number> {
    await this.indexWords();
    const started = performance.now();
    if (this.#index.unembedded.size > 0) await this.#embedMissing(BACKGROUND_BATCH);
    return performance.now() - started;
  }

  async #follow(catalog: Catalog): Promise<void> {
    let indexed = 0;
    for (const id of catalog.unindexed) {
      this.#index.update(id, catalog.records.get(id));
      if (++indexed % INDEXED_BETWEEN_PAUSES === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    catalog.unindexed.clear();
  }

  async #embedQuery(query: string): Promise<Vector | undefined> {
    await this.#knownSpace();
    if (this.#index.unembedded.size > MOST_AWAITED) this.indexSoon();
    else await this.#embedMissing(MOST_AWAITED);
    return (await embed(this.#model, [query]))[0];
  }

  async #knownSpace(): Promise<string> {
    this.#space ??= spaceOf(this.#model, this.#store).catch((error) => {
      this.#space = undefined;
      throw error;
    });
    const space = await this.#space;
    this.#index.useSpace(space);
    return space;
  }

  async #embedMissing(most: number): Promise<void> {
    const space = await this.#knownSpace();
    const records: MemoryRecord[] = [];
    for (const id of this.#index.unembedded) if (records.push(this.#index.recordOf(id) as MemoryRecord) === most) break;
    if (records.length === 0) return;
    const vectors = await embed(
      this.#model,
      records.map(({ text }) => text),
    );
    const embedded = records.map((record, index) => ({ record, vector: vectors[index] as Vector }));
    for (const { record, vector } of embedded) this.#index.setVector(record, vector);
    const stored = this.#itemStore.write((draft) => {
      for (const { record, vector } of embedded) draft.attachVector(record, { space, bytes: toBase64(vector) });
    });
    // A vector that can't be stored still serves this tab.
    await stored.catch(() => {});
  }
}
