import { GuardError } from "../errors.js";
import { createQueue } from "../protocol/queue.js";
import type { Entry } from "../shadow/entries.js";
import type { Shadow } from "../shadow/shadow.js";
import type { Position, SessionLog, Update } from "./log.js";
import { SessionState } from "./state.js";

/** A call that writes nothing still counts as use, but need not say so every time. */
const TOUCH_AFTER_MS = 60_000;

export function isStorageFailure(error: unknown): boolean {
  return error instanceof GuardError && error.code === "storage-failed";
}

/** Runs `work`, and says whether the store let it down. */
export async function storeFails(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return false;
  } catch (error) {
    if (isStorageFailure(error)) return true;
    throw error;
  }
}

/** A session's state, kept in step with its stored log. */
export class LiveSession {
  state = new SessionState();
  /** The latest refresh failed, so another tab may know more than this one. */
  isStale = false;
  /** Runs work after all that was queued before it. */
  readonly inTurn = createQueue();
  #stored: Position = { length: 0, edition: 0 };
  /** Applied here but refused by the store. They go with the next write. */
  #unsaved: Entry[] = [];

  constructor(
    readonly id: string,
    private readonly log: SessionLog,
  ) {}

  get shadow(): Shadow {
    return this.state.shadow;
  }

  /** It can be dropped and read again from the store with nothing lost. */
  get isAtRest(): boolean {
    return this.inTurn.size === 0 && this.#unsaved.length === 0;
  }

  get isLoaded(): boolean {
    return this.state.entries.length > 0;
  }

  /** Takes in what other tabs wrote. */
  async refresh(): Promise<void> {
    this.isStale = true;
    if (this.#unsaved.length > 0) await this.#save();
    else {
      const update = await this.log.read(this.id, this.#stored);
      this.#take(update);
      if (Date.now() - update.usedAt > TOUCH_AFTER_MS) await storeFails(() => this.#save());
    }
    this.isStale = false;
  }

  /** Resolves once the entries are stored. If the store fails it rejects, and they still count here. */
  async record(...entries: Entry[]): Promise<void> {
    for (const entry of entries) this.state.apply(entry);
    this.#unsaved.push(...entries);
    await this.#save();
  }

  /**
   * For entries that loosen the gate or depend on the log as it stands. They count only once they
   * are stored, and `plan` runs again if another tab wrote first.
   */
  async commit(plan: () => Entry[] | Promise<Entry[]>): Promise<void> {
    if (this.#unsaved.length > 0) await this.#save();
    for (let entries = await plan(); entries.length > 0; entries = await plan()) {
      const update = await this.log.append(this.id, this.#stored, entries, { onlyIfCurrent: true });
      if (isCurrent(update)) return this.#take({ ...update, entries });
      this.#take(update);
    }
  }

  /** The whole log as it is stored, with what the state leaves out. */
  async readLog(): Promise<Entry[]> {
    return (await this.log.read(this.id, { length: 0, edition: -1 })).entries;
  }

  async #save(): Promise<void> {
    const update = await this.log.append(this.id, this.#stored, this.#unsaved);
    const saved = this.#unsaved.splice(0).length;
    if (isCurrent(update)) {
      this.#stored.length += saved;
      return;
    }
    // Another tab wrote in between, so the order here is not the log's.
    this.#stored.edition = -1;
    this.#take(await this.log.read(this.id, this.#stored));
  }

  #take({ entries, edition, restart }: Update): void {
    if (restart) this.state = new SessionState();
    for (const entry of entries) this.state.apply(entry);
    this.#stored = { length: this.state.entries.length, edition };
  }
}

function isCurrent({ restart, entries }: Update): boolean {
  return !restart && entries.length === 0;
}
