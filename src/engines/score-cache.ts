import { sha256 } from "@noble/hashes/sha2.js";
import type { ModelInput } from "./guard-model.js";
import type { Scores } from "./reading.js";

const utf8 = new TextEncoder();

/** A hash, so that no page's text stays in memory; a strong one, so that no page can borrow another's scores. */
export function keyOf({ question, first, second = "" }: ModelInput, reader = ""): string {
  const digest = sha256(utf8.encode(`${reader.length} ${reader} ${question} ${first.length} ${first} ${second}`));
  return String.fromCharCode(...digest.subarray(0, 16));
}

/** Forgets whatever was used longest ago. */
export class ScoreCache {
  readonly #entries = new Map<string, Scores>();
  readonly #capacity: number;
  #size = 0;

  /** `capacity` counts numbers, because an embedding takes ten times the room of the other answers. */
  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: string): Scores | undefined {
    const scores = this.#entries.get(key);
    if (scores) this.set(key, scores);
    return scores;
  }

  set(key: string, scores: Scores): void {
    this.#delete(key);
    this.#entries.set(key, scores);
    this.#size += scores.length;
    if (this.#size <= this.#capacity) return;
    for (const oldest of this.#entries.keys()) {
      this.#delete(oldest);
      if (this.#size <= this.#capacity) return;
    }
  }

  #delete(key: string): void {
    this.#size -= this.#entries.get(key)?.length ?? 0;
    this.#entries.delete(key);
  }
}
