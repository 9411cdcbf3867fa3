const KEPT_AT_EACH_END = 48;

/** Lists by key that keep their first and latest items, so that a look-up costs the same at any step. */
export class Postings<T> {
  readonly #lists = new Map<string, T[]>();

  add(key: string, item: T): void {
    const list = this.#lists.get(key);
    if (!list) {
      this.#lists.set(key, [item]);
    } else if (list.at(-1) !== item) {
      if (list.length === 2 * KEPT_AT_EACH_END) list.splice(KEPT_AT_EACH_END, 1);
      list.push(item);
    }
  }

  get(key: string): readonly T[] {
    return this.#lists.get(key) ?? [];
  }

  entries(): IterableIterator<[string, T[]]> {
    return this.#lists.entries();
  }
}
