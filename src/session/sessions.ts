import type { Entry } from "../shadow/entries.js";
import type { Store } from "../store/store.js";
import { eraseText } from "./erase-text.js";
import { isStorageFailure, LiveSession } from "./live-session.js";
import { SessionLog } from "./log.js";
import { forget, noteUse } from "./recently-used.js";

const SWEEP_EVERY_MS = 10 * 60 * 1000;

/** The sessions of one guard. */
export class Sessions {
  readonly #log: SessionLog;
  readonly #live = new Map<string, LiveSession>();
  #sweptAt = 0;

  constructor(store: Store) {
    this.#log = new SessionLog(store);
  }

  /** Resolves to false if a session with this id exists already. */
  async create(id: string, entries: Entry[], isNamed: boolean): Promise<boolean> {
    await this.sweep();
    return this.#log.create(id, entries, isNamed);
  }

  /** Runs `work` after the session's earlier calls, with what other tabs wrote taken in where the store allows. */
  use<T>(id: string, work: (session: LiveSession) => Promise<T>): Promise<T> {
    const session = this.#open(id);
    return session.inTurn(async () => {
      try {
        await session.refresh();
      } catch (error) {
        if (!isStorageFailure(error) || !session.isLoaded) {
          this.#drop(session);
          throw error;
        }
      }
      return work(session).finally(() => {
        if (this.#live.get(id) === session) noteUse(session, () => this.#drop(session));
      });
    });
  }

  end(id: string): Promise<void> {
    const session = this.#open(id);
    return session.inTurn(() => this.#log.delete(id).finally(() => this.#drop(session)));
  }

  erase(text: string): Promise<void> {
    return this.#log.rewrite(eraseText(text));
  }

  /** Deletes abandoned sessions. A failure here must not fail the call that it rides on. */
  async sweep(): Promise<void> {
    if (Date.now() - this.#sweptAt < SWEEP_EVERY_MS) return;
    this.#sweptAt = Date.now();
    for (const id of await this.#log.deleteAbandoned().catch(() => [])) {
      const session = this.#live.get(id);
      if (session) this.#drop(session);
    }
  }

  close(): void {
    for (const session of this.#live.values()) this.#drop(session);
  }

  #open(id: string): LiveSession {
    const session = this.#live.get(id) ?? new LiveSession(id, this.#log);
    this.#live.set(id, session);
    return session;
  }

  #drop(session: LiveSession): void {
    forget(session);
    if (this.#live.get(session.id) === session) this.#live.delete(session.id);
  }
}
