import { GuardError } from "../errors.js";
import type { Memory } from "../protocol/memory-contract.js";
import type { MemoryService } from "../protocol/memory-service.js";
import { plainValue } from "../protocol/plain-input.js";
import { plainJson } from "../protocol/plain-json.js";

const RETRY_MS = 1000;

export function memoryOver(service: MemoryService): Memory {
  return {
    add: async (item) => service.memoryAdd(plainValue(item, "item")),
    list: async (filter) => service.memoryList(plainValue(filter, "filter")),
    confirm: async (id) => service.memoryConfirm(plainValue(id, "id")),
    revoke: async (which) => service.memoryRevoke(plainValue(which, "which")),
    purge: async (id) => service.memoryPurge(plainValue(id, "id")),
    export: async () => service.memoryExport(),
    import: async (data) => service.memoryImport(plainJson(data, "data", Number.POSITIVE_INFINITY)),
    subscribe(listener) {
      if (typeof listener !== "function") throw new GuardError("invalid-input", "listener must be a function.");
      const subscription = new AbortController();
      void follow(service, listener, subscription.signal);
      return () => subscription.abort();
    },
  };
}

async function follow(service: MemoryService, listener: () => void, stop: AbortSignal): Promise<void> {
  let revision: string | undefined;
  let failed = false;
  while (!stop.aborted) {
    try {
      const next = await service.memoryNextChange(revision);
      const changed = revision === undefined ? failed : next !== revision;
      // On its own stack, so that a listener's error is reported and does not end the subscription.
      if (changed) queueMicrotask(() => stop.aborted || listener());
      revision = next;
      failed = false;
    } catch (error) {
      // One `closed` may be an extension's port that reconnects. A second means that the guard is gone.
      if (failed && error instanceof GuardError && error.code === "closed") return;
      if (failed) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      failed = true;
    }
  }
}
