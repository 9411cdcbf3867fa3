import type { IDBPTransaction } from "idb";
import { GuardError, messageOf } from "../errors.js";
import { afterWaiting } from "../protocol/after-waiting.js";
import { createInProcessStore } from "./in-process.js";
import { BLOCKED_SECONDS, Database } from "./indexed-db-connection.js";
import { closedStore, hasName, storageFailure } from "./storage-failure.js";
import { type KeyRange, type Mode, type Store, TABLES, type Table, type Transaction } from "./store.js";

type NativeTransaction = IDBPTransaction<unknown, typeof TABLES, "readwrite">;

const ATTEMPTS = 3;
/** How browsers report a connection that they have closed. */
const CONNECTION_LOST = ["InvalidStateError", "UnknownError", "AbortError"];

/**
 * Where the browser offers no storage, this gives an in-process store, which is not `persistent`.
 * A database that exists but is blocked or newer is refused, because an empty one would hide what it holds.
 */
export async function openIndexedDbStore(name: string): Promise<Store> {
  const database = new Database(name);
  try {
    await database.connect().catch((error) => {
      if (error instanceof GuardError) throw error;
      // Safari's first request after waking may fail for no lasting reason.
      return database.connect();
    });
  } catch (error) {
    if (error instanceof GuardError) throw error;
    console.warn(`umbra-guard: sessions and memory last only until this page closes. IndexedDB: ${messageOf(error)}`);
    return createInProcessStore();
  }

  const running = new Set<Promise<unknown>>();
  let closed = false;
  return {
    persistent: true,
    async transact(mode, work) {
      if (closed) throw closedStore();
      const committed = commit(database, mode, work);
      running.add(committed);
      return committed.finally(() => running.delete(committed));
    },
    async close() {
      closed = true;
      await Promise.allSettled(running);
      database.disconnect();
    },
  };
}

async function commit<T>(database: Database, mode: Mode, work: (tx: Transaction) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    const connection = database.connect();
    let tx: NativeTransaction | undefined;
    let mayHaveCommitted = false;
    try {
      // Strict, because a flagged page or a revocation that a power cut undid would leave the guard too trusting.
      tx = (await connection).transaction(TABLES, mode, { durability: "strict" }) as NativeTransaction;
      tx.done.catch(() => {});
      await turnOf(tx, database);
      const result = await work(transactionOver(tx));
      mayHaveCommitted = true;
      await tx.done;
      return result;
    } catch (thrown) {
      const error = tx?.error ?? thrown;
      if (tx) abort(tx);
      const lost = hasName(error, ...CONNECTION_LOST);
      if (lost) database.disconnect(connection);
      if (!lost || mayHaveCommitted || attempt === ATTEMPTS) throw storageFailure(error);
    }
  }
}

/** Waits until `tx` may run: a frozen tab can hold the tables for ever. */
function turnOf(tx: NativeTransaction, database: Database): Promise<unknown> {
  const firstRequest = tx.objectStore("meta").getKey(0);
  return new Promise((resolve, reject) => {
    const stopWaiting = afterWaiting(BLOCKED_SECONDS, () => reject(database.blocked()));
    firstRequest.then(resolve, reject).finally(stopWaiting);
  });
}

function abort(tx: NativeTransaction): void {
  try {
    tx.abort();
  } catch {
    // The browser has already ended it.
  }
}

function transactionOver(tx: NativeTransaction): Transaction {
  const of = (table: Table) => tx.objectStore(table);
  return {
    get: async (table, key) => of(table).get(key),
    // To IndexedDB, a count of 0 means all.
    range: async (table, range = {}, limit) =>
      limit === 0 ? [] : of(table).getAll(keyRangeOf(range), Number.isFinite(limit) ? limit : 0),
    put: async (table, key, value) => void (await of(table).put(value, key)),
    delete: async (table, key) => of(table).delete(key),
    deleteRange: async (table, range) => of(table).delete(keyRangeOf(range)),
  };
}

function keyRangeOf({ from = Number.NEGATIVE_INFINITY, to }: KeyRange): IDBKeyRange {
  if (to === undefined) return IDBKeyRange.lowerBound(from);
  // A backward range would throw. It holds nothing, and no key of ours is an empty array.
  return indexedDB.cmp(from, to) > 0 ? IDBKeyRange.only([]) : IDBKeyRange.bound(from, to);
}
