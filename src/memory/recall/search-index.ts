import { isUsers, type MemoryRecord } from "../record.js";
import { searchTermsOf } from "../terms.js";
import { VectorIndex } from "./vector-index.js";
import { cosine, fromBase64, type Vector } from "./vectors.js";
import { WordIndex } from "./word-index.js";

export interface Match {
  record: MemoryRecord;
  /** The share of the query's words that it holds, rare ones weighing more. */
  overlap: number;
  /** Absent while it or the query has no vector. */
  similarity?: number;
}

/** The user's items are indexed apart, so that no flood of others can hide them or make their words common. */
interface Partition {
  words: WordIndex;
  vectors: VectorIndex;
}

/** The active items, by word and by meaning. */
export class SearchIndex {
  /** Ids of the items that have no usable vector yet. */
  readonly unembedded = new Set<string>();
  readonly #partitions: Record<"users" | "others", Partition> = {
    users: { words: new WordIndex(), vectors: new VectorIndex() },
    others: { words: new WordIndex(), vectors: new VectorIndex() },
  };
  readonly #slotById = new Map<string, number>();
  readonly #recordBySlot = new Map<number, MemoryRecord>();
  #nextSlot = 0;
  #space?: string;

  get size(): number {
    return this.#slotById.size;
  }

  recordOf(id: string): MemoryRecord | undefined {
    return this.#recordBySlot.get(this.#slotById.get(id) ?? -1);
  }

  update(id: string, record: MemoryRecord | undefined): void {
    const old = this.recordOf(id);
    const active = record?.state === "active" ? record : undefined;
    const isSame =
      old?.text === active?.text && old?.key === active?.key && (old && isUsers(old)) === (active && isUsers(active));
    if (old && !isSame) this.#remove(old);
    if (!active) return;
    if (!isSame) this.#add(active);
    this.#recordBySlot.set(this.#slotById.get(id) as number, active);
    this.#adoptStoredVector(active);
  }

  useSpace(space: string): void {
    if (space === this.#space) return;
    this.#space = space;
    for (const record of this.#recordBySlot.values()) this.#adoptStoredVector(record);
  }

  /** An item keeps its first vector, so two tabs with different encoders don't redo each other's work for ever. */
  setVector({ id, text }: MemoryRecord, vector: Vector): void {
    const record = this.recordOf(id);
    if (record?.text !== text || !this.unembedded.delete(id)) return;
    this.#partitionOf(record).vectors.add(this.#slotById.get(id) as number, vector);
  }

  /** In each partition, the best `count` by words and the best `count` by meaning. */
  search(query: string, queryVector: Vector | undefined, count: number): Match[] {
    const terms = searchTermsOf(query);
    return Object.values(this.#partitions).flatMap(({ words, vectors }) => {
      const { weights, total } = words.weigh(terms);
      const slots = new Set(words.best(weights, count).concat(queryVector ? vectors.nearest(queryVector, count) : []));
      return Array.from(slots, (slot) => {
        const vector = vectors.get(slot);
        return {
          record: this.#recordBySlot.get(slot) as MemoryRecord,
          overlap: total && words.score(slot, weights) / total,
          similarity: queryVector && vector && cosine(queryVector, vector),
        };
      });
    });
  }

  #partitionOf(record: MemoryRecord): Partition {
    return isUsers(record) ? this.#partitions.users : this.#partitions.others;
  }

  #add(record: MemoryRecord): void {
    const slot = this.#nextSlot++;
    this.#slotById.set(record.id, slot);
    this.#partitionOf(record).words.add(slot, termsOfRecord(record));
    this.unembedded.add(record.id);
  }

  #remove(record: MemoryRecord): void {
    const slot = this.#slotById.get(record.id) as number;
    const { words, vectors } = this.#partitionOf(record);
    words.delete(slot, termsOfRecord(record));
    vectors.delete(slot);
    this.#slotById.delete(record.id);
    this.#recordBySlot.delete(slot);
    this.unembedded.delete(record.id);
  }

  #adoptStoredVector(record: MemoryRecord): void {
    if (record.vector && record.vector.space === this.#space && this.unembedded.has(record.id)) {
      this.setVector(record, fromBase64(record.vector.bytes));
    }
  }
}

function termsOfRecord({ text, key = "" }: MemoryRecord): Set<string> {
  return searchTermsOf(`${text} ${key}`);
}
