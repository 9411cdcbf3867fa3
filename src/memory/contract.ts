export type MemoryState = "active" | "pending" | "quarantined" | "superseded" | "expired" | "revoked";

export interface NewMemory {
  text: string;
  key?: string;
  ttlMs?: number;
}

export interface MemoryItem {
  id: string;
  text: string;
  state: MemoryState;
  authority: "user" | "none";
  origins: string[];
}

/** For the user's own interface, never for the agent. */
export interface Memory {
  add(item: NewMemory): Promise<MemoryItem>;
  list(filter?: { state?: MemoryState }): Promise<MemoryItem[]>;
  confirm(id: string): Promise<MemoryItem>;
  revoke(which: { id: string } | { origin: string }): Promise<MemoryItem[]>;
  purge(id: string): Promise<void>;
  export(): Promise<unknown>;
  import(data: unknown): Promise<void>;
  /** Calls `listener` after a change in any tab. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
}
