/** What gated memory and the sessions need of each other. */

import type { MemoryItem, NewMemory } from "../protocol/memory-contract.js";

/** What a session had heard and read when it asked to remember something. */
export interface Writer {
  sessionId: string;
  userMessages: string[];
  /** One for each result or page. `origin` is a URL's origin, or `tool:<name>`. */
  sources: { origin: string; trusted: boolean; unread: boolean; passages: WriterPassage[] }[];
  /** Ids of the items that it recalled. */
  recalled: string[];
}

export interface WriterPassage {
  text: string;
  flagged: boolean;
}

export interface SessionMemory {
  remember(item: NewMemory, writer: Writer): Promise<MemoryItem>;
  recall(query: string, options?: { limit?: number }): Promise<MemoryItem[]>;
  /** These items as they stand now in any tab, in any state. Purged ones are left out. */
  current(ids: string[]): Promise<MemoryItem[]>;
}

/** Erases a purged item's text from every session's log. */
export type EraseFromSessions = (text: string) => Promise<void>;
