import type { Key, KeyRange } from "./store.js";

export interface Row {
  key: Key;
  value: unknown;
}

/** Rows in IndexedDB's key order. */
export class SortedTable {
  readonly #rows: Row[] = [];

  read(range: KeyRange, limit = Number.POSITIVE_INFINITY): Row[] {
    const [start, end] = this.#bounds(range);
    return this.#rows.slice(start, Math.min(end, start + limit));
  }

  /** Puts `row`, if given, in place of all that `range` holds. Returns a function that undoes it. */
  replace(range: KeyRange, row?: Row): () => void {
    const [start, end] = this.#bounds(range);
    const removed = this.#rows.splice(start, end - start, ...(row ? [row] : []));
    return () => {
      const after = this.#rows.splice(start).slice(row ? 1 : 0);
      for (const restored of removed.concat(after)) this.#rows.push(restored);
    };
  }

  #bounds({ from, to }: KeyRange): [start: number, end: number] {
    const start = from === undefined ? 0 : this.#countWhile((key) => compareKeys(key, from) < 0);
    const end = to === undefined ? this.#rows.length : this.#countWhile((key) => compareKeys(key, to) <= 0);
    return [start, Math.max(start, end)];
  }

  #countWhile(isBefore: (key: Key) => boolean): number {
    let low = 0;
    let high = this.#rows.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (isBefore((this.#rows[middle] as Row).key)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

const RANK_OF_TYPE: Record<string, number> = { number: 0, string: 1, object: 2 };

function compareKeys(a: Key, b: Key): number {
  if (typeof a !== typeof b) return Number(RANK_OF_TYPE[typeof a]) - Number(RANK_OF_TYPE[typeof b]);
  if (Array.isArray(a) && Array.isArray(b)) return compareKeys(a[0], b[0]) || compareKeys(a[1], b[1]);
  return a < b ? -1 : Number(a > b);
}
