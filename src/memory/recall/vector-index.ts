import { cosine, type Vector } from "./vectors.js";

/** Up to this many vectors, the search is exact. */
const COMPARED_IN_FULL = 2000;

/**
 * Nearest neighbours in two passes. The first compares signs alone, 32 dimensions at a time, and
 * the second compares the closest of those in full. It needs no training and nothing stored.
 */
export class VectorIndex {
  /** Rows are packed: the last one moves into a deleted one's place. */
  readonly #rows: { slot: number; vector: Vector }[] = [];
  readonly #rowBySlot = new Map<number, number>();
  #signs = new Int32Array(0);
  #width = 0;

  get(slot: number): Vector | undefined {
    return this.#rows[this.#rowBySlot.get(slot) ?? -1]?.vector;
  }

  add(slot: number, vector: Vector): void {
    const signs = signsOf(vector);
    const row = this.#rows.push({ slot, vector }) - 1;
    this.#rowBySlot.set(slot, row);
    this.#width = signs.length;
    if ((row + 1) * this.#width > this.#signs.length) {
      const grown = new Int32Array(2 * (row + 1) * this.#width);
      grown.set(this.#signs);
      this.#signs = grown;
    }
    this.#signs.set(signs, row * this.#width);
  }

  delete(slot: number): void {
    const row = this.#rowBySlot.get(slot);
    const last = row === undefined ? undefined : this.#rows.pop();
    if (row === undefined || !last) return;
    this.#rowBySlot.delete(slot);
    if (last.slot === slot) return;
    const from = this.#rows.length * this.#width;
    this.#signs.copyWithin(row * this.#width, from, from + this.#width);
    this.#rows[row] = last;
    this.#rowBySlot.set(last.slot, row);
  }

  nearest(query: Vector, count: number): number[] {
    const rows = this.#closestBySigns(query, Math.max(count, COMPARED_IN_FULL));
    const cosines = Float64Array.from(rows.map(({ vector }) => cosine(query, vector)));
    const least = cosines.toSorted().at(-count) ?? -1;
    const closer = rows.filter((_, index) => (cosines[index] as number) > least);
    const tied = rows.filter((_, index) => cosines[index] === least).reverse();
    return [...closer, ...tied].slice(0, count).map(({ slot }) => slot);
  }

  #closestBySigns(query: Vector, count: number): { slot: number; vector: Vector }[] {
    if (this.#rows.length <= count) return this.#rows;
    const distances = distancesTo(signsOf(query), this.#signs, this.#rows.length);
    const rowsAt = new Uint32Array(32 * this.#width + 1);
    for (let row = 0; row < distances.length; row++) (rowsAt[distances[row] as number] as number)++;
    let farthest = 0;
    let room = count;
    while ((rowsAt[farthest] as number) < room) room -= rowsAt[farthest++] as number;
    const closest = [];
    for (let row = 0; row < distances.length; row++) {
      const distance = distances[row] as number;
      if (distance < farthest || (distance === farthest && room-- > 0)) closest.push(this.#rows[row]);
    }
    return closest as { slot: number; vector: Vector }[];
  }
}

function signsOf({ bytes }: Vector): Int32Array {
  const signs = new Int32Array(Math.ceil(bytes.length / 32));
  for (let index = 0; index < bytes.length; index++) {
    if ((bytes[index] as number) > 0) (signs[index >> 5] as number) |= 1 << index;
  }
  return signs;
}

function distancesTo(query: Int32Array, signs: Int32Array, rows: number): Uint16Array {
  const distances = new Uint16Array(rows);
  const width = query.length;
  for (let row = 0, at = 0; row < rows; row++) {
    let distance = 0;
    for (let word = 0; word < width; word++) distance += bitCount((query[word] as number) ^ (signs[at++] as number));
    distances[row] = distance;
  }
  return distances;
}

function bitCount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
