import type { ItemStore } from "./item-store.js";
import { startTimer } from "./timer.js";

const LONGEST_POLL_MS = 20_000;
const SHORTEST_WAIT_MS = 50;
/** No message comes from another process, so a shared store is also checked this often. */
const CHECK_EVERY_MS = 1000;

/** Wakes long polls, here and in other tabs. It holds a channel only while someone waits. */
export class ChangeFeed {
  readonly #channelName?: string;
  readonly #polls = new Set<() => void>();
  #closed = false;

  /** Without a name the store is this guard's alone. */
  constructor(sharedStoreName?: string) {
    if (sharedStoreName !== undefined) this.#channelName = `umbra-guard:memory:${sharedStoreName}`;
  }

  announce(): void {
    for (const wake of this.#polls) wake();
    const channel = this.#openChannel();
    channel?.postMessage(null);
    channel?.close();
  }

  async next(itemStore: ItemStore, afterRevision?: string): Promise<string> {
    const deadline = performance.now() + LONGEST_POLL_MS;
    let resume = () => {};
    const wake = () => resume();
    const channel = this.#openChannel();
    channel?.addEventListener("message", wake);
    // In Node, an open channel keeps the process alive.
    channel?.unref?.();
    this.#polls.add(wake);
    try {
      while (true) {
        // Made before the read, so that a change during it is not missed.
        const woken = new Promise<void>((resolve) => {
          resume = resolve;
        });
        const { revision, nextExpiry } = await itemStore.read(({ nextExpiry }) => ({
          revision: itemStore.revision,
          nextExpiry,
        }));
        const timeLeft = deadline - performance.now();
        if (revision !== afterRevision || timeLeft <= 0 || this.#closed) return revision;
        const waitMs = Math.min(timeLeft, nextExpiry - Date.now(), channel ? CHECK_EVERY_MS : Infinity);
        await woken.finally(startTimer(wake, Math.max(SHORTEST_WAIT_MS, waitMs)));
      }
    } finally {
      this.#polls.delete(wake);
      channel?.close();
    }
  }

  close(): void {
    this.#closed = true;
    for (const wake of this.#polls) wake();
  }

  #openChannel(): (BroadcastChannel & { unref?(): unknown }) | undefined {
    return this.#channelName === undefined ? undefined : new BroadcastChannel(this.#channelName);
  }
}
