import { GuardError } from "../errors.js";
import type { Entry } from "../shadow/entries.js";
import { Shadow } from "../shadow/shadow.js";
import type { Position, SessionLog, Update } from "./log.js";

export function isStorageFailure(error: unknown): boolean {
  return error instanceof GuardError && error.code === "storage-failed";
}

/** A session's shadow memory, kept in step with its stored log. */
export class LiveSession {
  shadow = new Shadow();
  /** The latest refresh failed, so another tab may know more than this one. */
  isStale = false;
  #stored: Position = { length: 0, edition: 0 };
  /** Applied here but refused by the store. They go with the next write. */
  #unsaved: Entry[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(
    readonly id: string,
    private readonly log: SessionLog,
  ) {}

  /** It can be dropped and read again from the store with nothing lost. */
  get isAtRest(): boolean {
    return this.#waiting === 0 && this.#unsaved.length === 0;
  }

  get isLoaded(): boolean {
    return this.shadow.length > 0;
  }

  /** Runs `work` after all that was queued before it. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.#waiting++;
    const turn = this.#queue.then(work).finally(() => this.#waiting--);
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  /** Takes in what other tabs wrote. */
  async refresh(): Promise<void> {
    this.isStale = true;
    if (this.#unsaved.length > 0) await this.#save();
    else this.#take(await this.log.read(this.id, this.#stored));
    this.isStale = false;
  }

  /** Resolves once `entry` is stored. If the store fails it rejects, and the entry still counts here. */
  async record(entry: Entry): Promise<void> {
    this.shadow.apply(entry);
    this.#unsaved.push(entry);
    await this.#save();
  }

  /** For what loosens the gate: it counts only once it is stored. */
  async recordOrForget(entry: Entry): Promise<void> {
    const update = await this.log.append(this.id, this.#stored, [entry]);
    this.#take({ ...update, entries: [...update.entries, entry] });
  }

  async #save(): Promise<void> {
    const update = await this.log.append(this.id, this.#stored, this.#unsaved);
    const saved = this.#unsaved.splice(0).length;
    if (!update.restart && update.entries.length === 0) {
      this.#stored.length += saved;
      return;
    }
    // Another tab wrote in between, so the order here is not the log's.
    this.#stored.edition = -1;
    this.#take(await this.log.read(this.id, this.#stored));
  }

  #take({ entries, edition, restart }: Update): void {
    if (restart) this.shadow = new Shadow();
    for (const entry of entries) this.shadow.apply(entry);
    this.#stored = { length: this.shadow.length, edition };
  }
}
