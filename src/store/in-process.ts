import { createQueue } from "../protocol/queue.js";
import { SortedTable } from "./sorted-table.js";
import { closedStore, storageFailure } from "./storage-failure.js";
import { type Key, type KeyRange, type Store, TABLES, type Table, type Transaction } from "./store.js";

type Tables = Record<Table, SortedTable>;

/** The twin of the IndexedDB store: it copies values, and runs transactions one at a time and atomically. */
export function createInProcessStore(): Store {
  const tables = Object.fromEntries(TABLES.map((table) => [table, new SortedTable()])) as Tables;
  const inTurn = createQueue();
  let closed = false;

  return {
    persistent: false,
    transact(mode, work) {
      if (closed) return Promise.reject(closedStore());
      return inTurn(async () => {
        const undoLog: (() => void)[] = [];
        try {
          return await work(transactionOver(tables, mode === "readwrite" ? undoLog : undefined));
        } catch (error) {
          for (const undo of undoLog.reverse()) undo();
          throw storageFailure(error);
        }
      });
    },
    async close() {
      closed = true;
      await inTurn(() => {});
    },
  };
}

/** Read-only without an undo log. */
function transactionOver(tables: Tables, undoLog?: (() => void)[]): Transaction {
  const read = <T>(table: Table, range: KeyRange, limit?: number): T[] =>
    tables[table].read(range, limit).map((row) => structuredClone(row.value) as T);
  const write: (table: Table, ...change: Parameters<SortedTable["replace"]>) => void = (table, range, row) => {
    if (!undoLog) throw new Error("the transaction is read-only");
    undoLog.push(tables[table].replace(range, row));
  };
  return {
    get: async <T>(table: Table, key: Key) => read<T>(table, { from: key, to: key })[0],
    range: async (table, range = {}, limit) => read(table, range, limit),
    put: async (table, key, value) => write(table, { from: key, to: key }, { key, value: structuredClone(value) }),
    delete: async (table, key) => write(table, { from: key, to: key }),
    deleteRange: async (table, range) => write(table, range),
  };
}
