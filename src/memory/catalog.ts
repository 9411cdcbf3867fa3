import { isLive } from "./lifecycle.js";
import { siteOfOrigin } from "./origins.js";
import { isFromAgent, type MemoryRecord } from "./record.js";

export type Grouping = "key" | "text" | "parent" | "site" | "revokedFrom";

/** This tab's copy of the stored items, with the look-ups that the store lacks. */
export class Catalog {
  readonly records = new Map<string, MemoryRecord>();
  /** Ids that changed since the search index last looked. */
  readonly unindexed = new Set<string>();
  /** Of all texts and keys. */
  characters = 0;
  readonly #groups: Record<Grouping, Groups> = {
    key: new Groups(),
    text: new Groups(),
    parent: new Groups(),
    site: new Groups(),
    revokedFrom: new Groups(),
  };
  readonly #expiries = new Map<string, number>();
  #nextExpiry = Number.POSITIVE_INFINITY;

  /** No live item expires before this. */
  get nextExpiry(): number {
    return this.#nextExpiry;
  }

  set(id: string, record: MemoryRecord | undefined): void {
    const old = this.records.get(id);
    this.characters += charactersOf(record) - charactersOf(old);
    if (old) for (const [grouping, name] of groupsOf(old)) this.#groups[grouping].delete(name, id);
    this.#expiries.delete(id);
    this.unindexed.add(id);
    if (!record) {
      this.records.delete(id);
      return;
    }
    this.records.set(id, record);
    for (const [grouping, name] of groupsOf(record)) this.#groups[grouping].add(name, id);
    if (record.expiresAt !== undefined && isLive(record)) {
      this.#expiries.set(id, record.expiresAt);
      this.#nextExpiry = Math.min(this.#nextExpiry, record.expiresAt);
    }
  }

  /**
   * `key`: live items. `parent`: items derived from that id. `site`: items that an agent wrote from it.
   * `revokedFrom`: revoked items that the user had stated in that session.
   */
  idsBy(grouping: Grouping, name: string): string[] {
    return this.#groups[grouping].get(name);
  }

  dueToExpire(now: number): string[] {
    if (now < this.#nextExpiry) return [];
    const due: string[] = [];
    this.#nextExpiry = Number.POSITIVE_INFINITY;
    for (const [id, expiresAt] of this.#expiries) {
      if (expiresAt <= now) due.push(id);
      this.#nextExpiry = Math.min(this.#nextExpiry, expiresAt);
    }
    return due;
  }
}

export function charactersOf({ text = "", key = "" }: Partial<MemoryRecord> = {}): number {
  return text.length + key.length;
}

function* groupsOf(record: MemoryRecord): Generator<[Grouping, string]> {
  yield ["text", record.text];
  if (record.key !== undefined && isLive(record)) yield ["key", record.key];
  if (record.statedIn && record.state === "revoked") yield ["revokedFrom", record.statedIn.sessionId];
  for (const parent of record.derivedFrom) yield ["parent", parent];
  if (isFromAgent(record)) for (const origin of record.origins) yield ["site", siteOfOrigin(origin)];
}

/** Most groups have one member, which is then held without a set. */
class Groups {
  readonly #members = new Map<string, string | Set<string>>();

  get(name: string): string[] {
    const members = this.#members.get(name) ?? [];
    return typeof members === "string" ? [members] : [...members];
  }

  add(name: string, id: string): void {
    const members = this.#members.get(name);
    if (typeof members === "object") members.add(id);
    else this.#members.set(name, members === undefined ? id : new Set([members, id]));
  }

  delete(name: string, id: string): void {
    const members = this.#members.get(name);
    const isEmptied = typeof members === "object" ? members.delete(id) && members.size === 0 : members === id;
    if (isEmptied) this.#members.delete(name);
  }
}
