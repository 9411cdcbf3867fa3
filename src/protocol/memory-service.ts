import type { MemoryItem, MemoryState, NewMemory } from "./memory-contract.js";

/** `Memory` as flat calls on plain JSON. All of them are the user's own acts. */
export interface MemoryService {
  memoryAdd(item: NewMemory): Promise<MemoryItem>;
  memoryList(filter?: { state?: MemoryState }): Promise<MemoryItem[]>;
  memoryConfirm(id: string): Promise<MemoryItem>;
  memoryRevoke(which: { id: string } | { origin: string }): Promise<MemoryItem[]>;
  memoryPurge(id: string): Promise<void>;
  memoryExport(): Promise<unknown>;
  memoryImport(data: unknown): Promise<void>;
  /**
   * A long poll. Resolves to the store's revision as soon as it is not `afterRevision`,
   * and to the same revision when 20 seconds pass without a change.
   */
  memoryNextChange(afterRevision?: string): Promise<string>;
}
