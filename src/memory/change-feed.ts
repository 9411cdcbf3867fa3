import type { Ledger } from "./ledger.js";
import { startTimer } from "./timer.js";

const LONGEST_POLL_MS = 20_000;
const SHORTEST_POLL_MS = 50;

/** Wakes long polls, here and in other tabs. A message says only that something changed. */
export class ChangeFeed {
  readonly #channel?: BroadcastChannel;
  readonly #waiters = new Set<() => void>();
  #wakings = 0;
  #closed = false;

  /** Without a name the store is this guard's alone. */
  constructor(sharedStoreName?: string) {
    if (sharedStoreName === undefined || typeof BroadcastChannel === "undefined") return;
    this.#channel = new BroadcastChannel(`umbra-guard:memory:${sharedStoreName}`);
    this.#channel.onmessage = () => this.#wake();
  }

  announce(): void {
    this.#wake();
    if (!this.#closed) this.#channel?.postMessage(null);
  }

  async next(ledger: Ledger, afterRevision?: string): Promise<string> {
    const wakings = this.#wakings;
    const revision = await ledger.read(() => ledger.revision);
    if (revision !== afterRevision) return revision;
    if (wakings === this.#wakings) {
      const untilExpiry = Math.max(SHORTEST_POLL_MS, ledger.catalog.nextExpiry - Date.now());
      await this.#wait(Math.min(LONGEST_POLL_MS, untilExpiry));
    }
    return ledger.read(() => ledger.revision);
  }

  close(): void {
    this.#closed = true;
    this.#channel?.close();
    this.#wake();
  }

  #wait(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const done = () => {
        cancel();
        this.#waiters.delete(done);
        resolve();
      };
      const cancel = startTimer(done, ms);
      this.#waiters.add(done);
    });
  }

  #wake(): void {
    this.#wakings++;
    for (const done of this.#waiters) done();
  }
}
