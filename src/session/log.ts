import { GuardError } from "../errors.js";
import type { Entry } from "../shadow/entries.js";
import type { KeyRange, Store, Transaction } from "../store/store.js";

export interface Header {
  id: string;
  length: number;
  /** Rises when stored entries are rewritten, so that every tab reads them again. */
  edition: number;
  usedAt: number;
}

/** What a reader lacks. When `restart` is set, `entries` is the whole log. */
export interface Update {
  entries: Entry[];
  edition: number;
  restart: boolean;
}

export type Position = Pick<Header, "length" | "edition">;

const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

function entriesOf(id: string, from = 0): KeyRange {
  return { from: [id, from], to: [id, Number.MAX_SAFE_INTEGER] };
}

function isAbandoned(header: Header): boolean {
  return Date.now() - header.usedAt > ABANDONED_AFTER_MS;
}

async function catchUp(tx: Transaction, id: string, known: Position): Promise<[Header, Update]> {
  const header = await tx.get<Header>("sessions", id);
  if (!header || isAbandoned(header)) {
    throw new GuardError("session-not-found", "The session has ended, expired or been cleared. Start a new one.");
  }
  const restart = header.edition !== known.edition || header.length < known.length;
  const from = restart ? 0 : known.length;
  const entries = from < header.length ? await tx.range<Entry>("entries", entriesOf(id, from)) : [];
  if (from + entries.length !== header.length) {
    throw new GuardError("session-not-found", "Part of the session's log is missing. Start a new session.");
  }
  return [header, { entries, edition: header.edition, restart }];
}

async function write(tx: Transaction, header: Header, entries: Entry[]): Promise<void> {
  const { id, length } = header;
  await Promise.all(entries.map((entry, offset) => tx.put("entries", [id, length + offset], entry)));
  await tx.put("sessions", id, { ...header, length: length + entries.length, usedAt: Date.now() });
}

async function erase(tx: Transaction, id: string): Promise<void> {
  await tx.deleteRange("entries", entriesOf(id));
  await tx.delete("sessions", id);
}

/** The sessions' logs in the store. Several tabs may append to one log. */
export class SessionLog {
  constructor(private readonly store: Store) {}

  create(id: string, entries: Entry[]): Promise<void> {
    return this.store.transact("readwrite", (tx) => write(tx, { id, length: 0, edition: 0, usedAt: 0 }, entries));
  }

  read(id: string, known: Position): Promise<Update> {
    return this.store.transact("readonly", async (tx) => (await catchUp(tx, id, known))[1]);
  }

  /** Returns what others had appended first. */
  append(id: string, known: Position, entries: Entry[]): Promise<Update> {
    return this.store.transact("readwrite", async (tx) => {
      const [header, update] = await catchUp(tx, id, known);
      await write(tx, header, entries);
      return update;
    });
  }

  delete(id: string): Promise<void> {
    return this.store.transact("readwrite", (tx) => erase(tx, id));
  }

  /** Returns the ids of the sessions that it deleted. */
  deleteAbandoned(): Promise<string[]> {
    return this.store.transact("readwrite", async (tx) => {
      const ids = (await tx.range<Header>("sessions")).filter(isAbandoned).map(({ id }) => id);
      for (const id of ids) await erase(tx, id);
      return ids;
    });
  }

  /** Rewrites every log. `edit` returns the same entry when it has nothing to change. */
  rewrite(edit: (entry: Entry) => Entry): Promise<void> {
    return this.store.transact("readwrite", async (tx) => {
      for (const header of await tx.range<Header>("sessions")) {
        let changed = false;
        for (const [position, entry] of (await tx.range<Entry>("entries", entriesOf(header.id))).entries()) {
          const edited = edit(entry);
          if (edited === entry) continue;
          changed = true;
          await tx.put("entries", [header.id, position], edited);
        }
        if (changed) await tx.put("sessions", header.id, { ...header, edition: header.edition + 1 });
      }
    });
  }
}
