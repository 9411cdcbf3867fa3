import { statSync } from "node:fs";
import { resolve } from "node:path";
import { GuardError, messageOf } from "../errors.js";
import { SqliteFile } from "./sqlite-file.js";
import { closedStore, storageFailure } from "./storage-failure.js";
import { prepareFolder } from "./storage-folder.js";
import type { Store } from "./store.js";

interface OpenFile {
  identity: string;
  file: SqliteFile;
  users: number;
  closing?: NodeJS.Timeout;
}

/** A server may close each guard as its request ends, and libsql frees a closed file only at a garbage collection. */
const KEEP_UNUSED_MS = 60_000;

/** By inode, not by path: two connections of one thread would block each other. */
const openFiles = new Map<string, OpenFile>();

/** The store called `name` in a folder. The name is a value in the database, and never part of a path. */
export async function openSqliteStore(folder: string, name: string): Promise<Store> {
  const shared = await share(resolve(folder));
  let closing: Promise<void> | undefined;
  return {
    persistent: true,
    async transact(mode, work) {
      if (closing) throw closedStore();
      return shared.file.transact(name, mode, work).catch((error) => Promise.reject(storageFailure(error)));
    },
    close: () => (closing ??= shared.file.inTurn(() => release(shared))),
  };
}

async function share(folder: string): Promise<OpenFile> {
  try {
    // A native module, which a guard in memory need not load.
    const { default: Database } = await import("libsql");
    const path = prepareFolder(folder);
    const { dev, ino } = statSync(path, { bigint: true });
    const identity = `${dev}:${ino}`;
    const shared = openFiles.get(identity) ?? { identity, file: new SqliteFile(new Database(path)), users: 0 };
    openFiles.set(identity, shared);
    clearTimeout(shared.closing);
    shared.users++;
    return shared;
  } catch (cause) {
    const remedy = 'Set options.storage to a folder that this process can write, or to ":memory:" to keep nothing.';
    const message = `The storage folder ${folder} can't be used: ${messageOf(cause)}. ${remedy}`;
    throw new GuardError("storage-failed", message, { cause });
  }
}

function release(shared: OpenFile): void {
  if (--shared.users > 0) return;
  shared.closing = setTimeout(() => {
    openFiles.delete(shared.identity);
    shared.file.close();
  }, KEEP_UNUSED_MS).unref();
}
