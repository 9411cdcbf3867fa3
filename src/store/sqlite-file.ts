import { Deserializer, Serializer } from "node:v8";
import type Libsql from "libsql";
import { createQueue } from "../protocol/queue.js";
import type { Key, KeyRange, Mode, Table, Transaction } from "./store.js";

/** The stored format. Later releases raise it, and upgrade from every earlier one. */
const VERSION = 1;
const BLOCKED_MS = 10_000;

// What is deleted is overwritten, and no write-ahead log keeps a copy of it: a purge must reach the disk.
const SETTINGS = `PRAGMA busy_timeout = ${BLOCKED_MS};
  PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON`;
const SCHEMA = `CREATE TABLE IF NOT EXISTS records (
    store TEXT, "table" TEXT, kind INTEGER, text TEXT, number REAL, value BLOB NOT NULL,
    PRIMARY KEY (store, "table", kind, text, number));
  PRAGMA user_version = ${VERSION}`;
const IN_RANGE = `FROM records WHERE store = ? AND "table" = ?
  AND (kind, text, number) >= (?, ?, ?) AND (kind, text, number) <= (?, ?, ?)`;

type Columns = [kind: number, text: string, number: number];
const BEFORE_ALL: Columns = [0, "", 0];
const AFTER_ALL: Columns = [4, "", 0];

/** One connection to a database that holds the stores of all names. Other processes may have theirs. */
export class SqliteFile {
  readonly #database: Libsql.Database;
  readonly #statements: Record<"select" | "delete" | "put", Libsql.Statement>;
  /** Runs work after the transactions that were begun before it. */
  readonly inTurn = createQueue();

  constructor(database: Libsql.Database) {
    this.#database = database;
    try {
      database.exec(SETTINGS);
      // Taking the write lock also shows at once whether the file can be written.
      database.exec("BEGIN IMMEDIATE");
      const [format] = database.pragma("user_version") as [{ user_version: number }];
      if (format.user_version > VERSION) throw new Error("a newer version of umbra-guard wrote it");
      database.exec(`${SCHEMA}; COMMIT`);
    } catch (error) {
      if (database.inTransaction) database.exec("ROLLBACK");
      database.close();
      throw error;
    }
    this.#statements = {
      select: database.prepare(`SELECT value ${IN_RANGE} ORDER BY kind, text, number LIMIT ?`),
      delete: database.prepare(`DELETE ${IN_RANGE}`),
      put: database.prepare("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)"),
    };
  }

  transact<T>(name: string, mode: Mode, work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      this.#database.exec(mode === "readwrite" ? "BEGIN IMMEDIATE" : "BEGIN");
      let isOpen = true;
      try {
        const result = await work(this.#transactionOn(name, () => isOpen && mode === "readwrite"));
        this.#database.exec("COMMIT");
        return result;
      } finally {
        isOpen = false;
        if (this.#database.inTransaction) this.#database.exec("ROLLBACK");
      }
    });
  }

  close(): void {
    this.#database.close();
  }

  #transactionOn(name: string, mayWrite: () => boolean): Transaction {
    // As JSON, because UTF-8 would give two names with broken surrogates the same bytes.
    const store = JSON.stringify(name);
    const bounds = ({ from, to }: KeyRange) => [
      ...(from === undefined ? BEFORE_ALL : columnsOf(from)),
      ...(to === undefined ? AFTER_ALL : columnsOf(to)),
    ];
    const read = <T>(table: Table, range: KeyRange, limit = Number.POSITIVE_INFINITY): T[] => {
      const rows = this.#statements.select.all(store, table, ...bounds(range), Number.isFinite(limit) ? limit : -1);
      return (rows as { value: ArrayBuffer }[]).map(({ value }) => decode(value) as T);
    };
    const write = (statement: "delete" | "put", table: Table, ...values: unknown[]): void => {
      if (!mayWrite()) throw new Error("the transaction is read-only, or has ended");
      this.#statements[statement].run(store, table, ...values);
    };
    return {
      get: async <T>(table: Table, key: Key) => read<T>(table, { from: key, to: key })[0],
      range: async (table, range = {}, limit) => read(table, range, limit),
      put: async (table, key, value) => write("put", table, ...columnsOf(key), encode(value)),
      delete: async (table, key) => write("delete", table, ...bounds({ from: key, to: key })),
      deleteRange: async (table, range) => write("delete", table, ...bounds(range)),
    };
  }
}

/** These sort as IndexedDB sorts keys: numbers, strings, then arrays, and strings by their UTF-16 code units. */
function columnsOf(key: Key): Columns {
  const units = (text: string) => Buffer.from(text, "utf16le").swap16().toString("hex");
  if (typeof key === "number") return [1, "", key];
  return typeof key === "string" ? [2, units(key), 0] : [3, units(key[0]), key[1]];
}

/** The structured clone format, as in IndexedDB. `v8.serialize` would make each typed array a view of a larger buffer. */
function encode(value: unknown): Buffer {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(value);
  return serializer.releaseBuffer();
}

function decode(bytes: ArrayBuffer): unknown {
  const deserializer = new Deserializer(new Uint8Array(bytes));
  deserializer.readHeader();
  return deserializer.readValue();
}
