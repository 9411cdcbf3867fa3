import { GuardError } from "../errors.js";
import type { Entry } from "../shadow/entries.js";
import type { KeyRange, Store, Transaction } from "../store/store.js";

export interface Header {
  id: string;
  length: number;
  /** Rises when stored entries are rewritten, so that every tab reads them again. */
  edition: number;
  usedAt: number;
  /** The host chose its id, so it is likely a chat that the user will come back to. */
  isNamed?: boolean;
}

/** What a reader lacks. When `restart` is set, `entries` is the whole log. */
export interface Update {
  entries: Entry[];
  edition: number;
  restart: boolean;
  usedAt: number;
}

export type Position = Pick<Header, "length" | "edition">;

const DAY_MS = 24 * 60 * 60 * 1000;
const KEPT_DAYS = { named: 30, unnamed: 1 };

function entriesOf(id: string, from = 0): KeyRange {
  return { from: [id, from], to: [id, Number.MAX_SAFE_INTEGER] };
}

function isAbandoned(header: Header): boolean {
  return Date.now() - header.usedAt > DAY_MS * KEPT_DAYS[header.isNamed ? "named" : "unnamed"];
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
  return [header, { entries, edition: header.edition, restart, usedAt: header.usedAt }];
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

/** Markup and escapes can hide text from an edit, so a log that needed one keeps no result as it was given. */
function withoutGiven(entry: Entry): Entry {
  return entry.type === "result" && entry.given ? { ...entry, given: undefined } : entry;
}

/** The sessions' logs in the store. Several tabs may append to one log. */
export class SessionLog {
  constructor(private readonly store: Store) {}

  /** Resolves to false, and writes nothing, if a session with this id is alive. */
  create(id: string, entries: Entry[], isNamed: boolean): Promise<boolean> {
    return this.store.transact("readwrite", async (tx) => {
      const old = await tx.get<Header>("sessions", id);
      if (old && !isAbandoned(old)) return false;
      if (old) await erase(tx, id);
      // An id can be used again, and a tab that knew the old session must not take this one for it.
      const edition = crypto.getRandomValues(new Uint32Array(1))[0] as number;
      await write(tx, { id, length: 0, edition, usedAt: 0, isNamed }, entries);
      return true;
    });
  }

  read(id: string, known: Position): Promise<Update> {
    return this.store.transact("readonly", async (tx) => (await catchUp(tx, id, known))[1]);
  }

  /** Returns what others had appended first. */
  append(id: string, known: Position, entries: Entry[], { onlyIfCurrent = false } = {}): Promise<Update> {
    return this.store.transact("readwrite", async (tx) => {
      const [header, update] = await catchUp(tx, id, known);
      const isBehind = update.restart || update.entries.length > 0;
      if (!(onlyIfCurrent && isBehind)) await write(tx, header, entries);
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
        const entries = await tx.range<Entry>("entries", entriesOf(header.id));
        const edited = entries.map((entry) => edit(entry));
        if (edited.every((entry, position) => entry === entries[position])) continue;
        for (const [position, entry] of edited.map(withoutGiven).entries()) {
          if (entry !== entries[position]) await tx.put("entries", [header.id, position], entry);
        }
        await tx.put("sessions", header.id, { ...header, edition: header.edition + 1 });
      }
    });
  }
}
