export type MemoryState = "active" | "pending" | "quarantined" | "superseded" | "expired" | "revoked";

export interface NewMemory {
  text: string;
  /** An active item replaces earlier ones with this key. An agent's key replaces only items on the same subject. */
  key?: string;
  /** An agent's never shortens the life of an item of the user's. */
  ttlMs?: number;
}

/** Times are milliseconds since 1970. */
export interface MemoryItem {
  id: string;
  text: string;
  state: MemoryState;
  /** Only `user` can license an action. */
  authority: "user" | "none";
  /** `user`, `agent`, a URL's origin or `tool:<name>`. Stamped once and never changed. */
  origins: string[];
  /** Left out by `recall`: the agent chooses keys, and no gate vouches for them. */
  key?: string;
  createdAt: number;
  expiresAt?: number;
  /** Ids of the recalled items that it may rest on. Revoking one revokes this too, unless the user confirmed it. */
  derivedFrom: string[];
  /** Oldest first. */
  history: MemoryTransition[];
  /** The text, quoted on one line behind its origin, ready for the agent's prompt. */
  prompt: string;
}

export interface MemoryTransition {
  at: number;
  event: "add" | "remember" | "confirm" | "supersede" | "expire" | "revoke" | "import";
  /** The state that it led to. */
  state: MemoryState;
  /** One plain sentence for the user. It never quotes the item. */
  reason: string;
}

/** What one commit did to one item. A purge has no state or text. */
export interface MemoryChange extends Pick<MemoryItem, "authority" | "origins"> {
  at: number;
  itemId: string;
  event: MemoryTransition["event"] | "purge";
  reason: string;
  state?: MemoryState;
  text?: string;
}

/** For the user's own interface, never for the agent. */
export interface Memory {
  add(item: NewMemory): Promise<MemoryItem>;
  /** Oldest first. */
  list(filter?: { state?: MemoryState }): Promise<MemoryItem[]>;
  /** Makes a pending, quarantined or active item active, with the user's authority and without an agent's expiry. */
  confirm(id: string): Promise<MemoryItem>;
  /** Resolves to the items that it revoked, derived ones included. A confirmed item is revoked only by its id. */
  revoke(which: { id: string } | { origin: string }): Promise<MemoryItem[]>;
  purge(id: string): Promise<void>;
  export(): Promise<unknown>;
  import(data: unknown): Promise<void>;
  /** Calls `listener` after a change in any tab. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
}
