const MOST_QUERY_TERMS = 64;

/** Which slots hold each term. Slots only ever grow, so every list stays sorted. */
export class WordIndex {
  readonly #slotsByTerm = new Map<string, number[]>();
  #scores = new Float32Array(0);
  #size = 0;

  /** Inverse document frequency, as in BM25. A term that no slot holds counts in the total like a rare one. */
  weigh(terms: Set<string>): { weights: Map<string, number>; total: number } {
    const weightAt = (count: number) => Math.log(1 + (this.#size - count + 0.5) / (count + 0.5));
    const known = Array.from(terms, (term) => ({ term, count: this.#slotsByTerm.get(term)?.length ?? 0 })).filter(
      ({ count }) => count > 0,
    );
    const rarest = known.sort((a, b) => a.count - b.count).slice(0, MOST_QUERY_TERMS);
    const weights = new Map(rarest.map(({ term, count }) => [term, weightAt(count)]));
    const ofUnknown = Math.min(MOST_QUERY_TERMS, terms.size - known.length) * weightAt(Math.min(1, this.#size));
    return { weights, total: [...weights.values()].reduce((sum, weight) => sum + weight, ofUnknown) };
  }

  add(slot: number, terms: Iterable<string>): void {
    this.#size++;
    for (const term of terms) {
      const slots = this.#slotsByTerm.get(term);
      if (slots) slots.push(slot);
      else this.#slotsByTerm.set(term, [slot]);
    }
    if (slot >= this.#scores.length) this.#scores = new Float32Array(2 * slot + 2);
  }

  delete(slot: number, terms: Iterable<string>): void {
    this.#size--;
    for (const term of terms) {
      const slots = this.#slotsByTerm.get(term) ?? [];
      if (slots.length > 1) slots.splice(placeOf(slot, slots), 1);
      else this.#slotsByTerm.delete(term);
    }
  }

  /** The sum of the weights of the terms that the slot holds. */
  score(slot: number, weights: Map<string, number>): number {
    let sum = 0;
    for (const [term, weight] of weights) {
      const slots = this.#slotsByTerm.get(term);
      if (slots?.[placeOf(slot, slots)] === slot) sum += weight;
    }
    return sum;
  }

  /**
   * The `count` slots that score highest, the newest among equals. Rare terms are read first, and
   * a list is left unread once the terms that remain can't lift a new slot past those found (MaxScore).
   */
  best(weights: Map<string, number>, count: number): number[] {
    const lists = Array.from(weights, ([term, weight]) => ({ weight, slots: this.#slotsByTerm.get(term) ?? [] }))
      .filter(({ slots }) => slots.length > 0)
      .sort((a, b) => b.weight - a.weight);
    const scores = this.#scores;
    const found: number[] = [];
    let weightLeft = lists.reduce((sum, { weight }) => sum + weight, 0);
    let isFull = false;
    for (const { weight, slots } of lists) {
      // Counting costs as much as reading a list of that length, so it is done only before longer ones.
      if (!isFull && slots.length > found.length) {
        isFull = found.filter((slot) => (scores[slot] as number) >= weightLeft).length >= count;
      }
      const holders =
        isFull && slots.length > found.length ? found.filter((slot) => slots[placeOf(slot, slots)] === slot) : slots;
      for (const slot of holders) {
        if (scores[slot] === 0) {
          if (isFull) continue;
          found.push(slot);
        }
        (scores[slot] as number) += weight;
      }
      weightLeft -= weight;
    }
    const best = highest(found, scores, count);
    for (const slot of found) scores[slot] = 0;
    return best;
  }
}

function highest(slots: number[], scores: Float32Array, count: number): number[] {
  const byRank = (a: number, b: number) => (scores[b] as number) - (scores[a] as number) || b - a;
  let kept: number[] = [];
  let worst: number | undefined;
  for (let index = slots.length - 1; index >= 0; index--) {
    const slot = slots[index] as number;
    if (worst !== undefined && byRank(slot, worst) > 0) continue;
    if (kept.push(slot) < 2 * count) continue;
    kept = kept.sort(byRank).slice(0, count);
    worst = kept.at(-1);
  }
  return kept.sort(byRank).slice(0, count);
}

function placeOf(slot: number, sorted: number[]): number {
  let first = 0;
  for (let size = sorted.length; size > 0; ) {
    const half = size >>> 1;
    const isAfter = (sorted[first + half] as number) < slot;
    if (isAfter) first += half + 1;
    size = isAfter ? size - half - 1 : half;
  }
  return first;
}
