import { type IDBPDatabase, openDB } from "idb";
import { GuardError } from "../errors.js";
import { afterWaiting } from "../protocol/after-waiting.js";
import { hasName } from "./storage-failure.js";
import { TABLES } from "./store.js";

/** The stored format. Later releases raise it, and upgrade from every earlier one. */
const VERSION = 1;
export const BLOCKED_SECONDS = 10;

/** One named database, opened again whenever its connection has been lost. */
export class Database {
  readonly #name: string;
  #connection?: Promise<IDBPDatabase>;

  constructor(storeName: string) {
    this.#name = `umbra-guard:${storeName}`;
  }

  connect(): Promise<IDBPDatabase> {
    if (this.#connection) return this.#connection;
    const connection = this.#open(() => this.disconnect(connection));
    connection.catch(() => this.disconnect(connection));
    this.#connection = connection;
    return connection;
  }

  /** Transactions that have begun still finish. */
  disconnect(connection = this.#connection): void {
    if (this.#connection === connection) this.#connection = undefined;
    closeOnceOpen(connection);
  }

  blocked(): GuardError {
    return new GuardError(
      "storage-failed",
      `Another tab has blocked the database "${this.#name}" for ${BLOCKED_SECONDS} seconds. Close or reload that tab.`,
    );
  }

  async #open(onLost: () => void): Promise<IDBPDatabase> {
    const opening = openDB(this.#name, VERSION, {
      upgrade(database) {
        for (const table of TABLES) database.createObjectStore(table);
      },
      // Another tab wants to upgrade or delete the database.
      blocking: onLost,
      terminated: onLost,
    });
    return new Promise<IDBPDatabase>((resolve, reject) => {
      // A request that is queued behind another tab's blocked one gets no `blocked` event, or any other.
      const stopWaiting = afterWaiting(BLOCKED_SECONDS, () => {
        reject(this.blocked());
        closeOnceOpen(opening);
      });
      opening.then(resolve, reject).finally(stopWaiting);
    }).catch((error) => {
      if (!hasName(error, "VersionError")) throw error;
      throw new GuardError(
        "storage-failed",
        `The database "${this.#name}" was written by a newer version of umbra-guard, and was left as it is. ` +
          "Reload the page or update the package.",
      );
    });
  }
}

function closeOnceOpen(connection?: Promise<IDBPDatabase>): void {
  connection?.then((database) => database.close()).catch(() => {});
}
