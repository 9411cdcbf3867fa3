import { newId } from "../protocol/id.js";
import type { Entry } from "../shadow/entries.js";
import type { Store } from "../store/store.js";
import { eraseText } from "./erase-text.js";
import { isStorageFailure, LiveSession } from "./live-session.js";
import { SessionLog } from "./log.js";

/** Beyond this many, resting sessions are dropped from memory and read again when they are next used. */
const MOST_LIVE = 32;
const SWEEP_EVERY_MS = 10 * 60 * 1000;

/** The sessions of one guard. */
export class Sessions {
  readonly #log: SessionLog;
  readonly #live = new Map<string, LiveSession>();
  #sweptAt = 0;

  constructor(store: Store) {
    this.#log = new SessionLog(store);
  }

  async start(entries: Entry[]): Promise<string> {
    await this.sweep();
    const id = newId();
    await this.#log.create(id, entries);
    await this.use(id, async () => {});
    return id;
  }

  /** Runs `work` after the session's earlier calls, with what other tabs wrote taken in where the store allows. */
  use<T>(id: string, work: (session: LiveSession) => Promise<T>): Promise<T> {
    const session = this.#touch(id);
    return session.inTurn(async () => {
      try {
        await session.refresh();
      } catch (error) {
        if (isStorageFailure(error) && session.isLoaded) return work(session);
        this.#live.delete(id);
        throw error;
      }
      return work(session);
    });
  }

  end(id: string): Promise<void> {
    return this.#touch(id).inTurn(async () => {
      await this.#log.delete(id);
      this.#live.delete(id);
    });
  }

  erase(text: string): Promise<void> {
    return this.#log.rewrite(eraseText(text));
  }

  /** Deletes abandoned sessions. A failure here must not fail the call that it rides on. */
  async sweep(): Promise<void> {
    if (Date.now() - this.#sweptAt < SWEEP_EVERY_MS) return;
    this.#sweptAt = Date.now();
    for (const id of await this.#log.deleteAbandoned().catch(() => [])) this.#live.delete(id);
  }

  #touch(id: string): LiveSession {
    const session = this.#live.get(id) ?? new LiveSession(id, this.#log);
    this.#live.delete(id);
    for (const [other, { isAtRest }] of this.#live) {
      if (this.#live.size < MOST_LIVE) break;
      if (isAtRest) this.#live.delete(other);
    }
    this.#live.set(id, session);
    return session;
  }
}
