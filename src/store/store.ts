/**
 * - `sessions`: one header a session, by id.
 * - `entries`: each session's log, by `[id, position]`.
 * - `memories`, `memoryChanges`: gated memory.
 * - `meta`: counters and settings.
 */
export const TABLES = ["sessions", "entries", "memories", "memoryChanges", "meta"] as const;
export type Table = (typeof TABLES)[number];

/** Ordered as IndexedDB orders them. */
export type Key = string | number | [string, number];

/** Both ends are inclusive. */
export interface KeyRange {
  from?: Key;
  to?: Key;
}

export type Mode = "readonly" | "readwrite";

export interface Transaction {
  get<T>(table: Table, key: Key): Promise<T | undefined>;
  /** Values in key order. */
  range<T>(table: Table, range?: KeyRange, limit?: number): Promise<T[]>;
  put(table: Table, key: Key, value: unknown): Promise<void>;
  delete(table: Table, key: Key): Promise<void>;
  deleteRange(table: Table, range: KeyRange): Promise<void>;
}

export interface Store {
  /** It is on disk, where other tabs or processes may share it. */
  readonly persistent: boolean;
  /**
   * Runs `work` atomically and resolves once it is committed. `work` may await only the
   * transaction's own calls, and may run again after a lost connection. A `GuardError` that it
   * throws passes through; any other failure becomes `storage-failed`.
   */
  transact<T>(mode: Mode, work: (tx: Transaction) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
