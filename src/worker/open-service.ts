import type { GuardModel } from "../engines/guard-model.js";
import type { ImportWebLlm } from "../engines/webgpu-engine.js";
import { newId } from "../protocol/id.js";
import { parsePolicy } from "../protocol/policy-schema.js";
import type { GuardService } from "../protocol/service.js";
import type { WorkerStart } from "../protocol/worker-protocol.js";
import { createService } from "../session/create-service.js";
import { createInProcessStore } from "../store/in-process.js";
import type { Store } from "../store/store.js";

export const IN_MEMORY = ":memory:";
const DEFAULT_NAME = "default";

export interface Platform {
  openStore(name: string): Promise<Store>;
  /** Guards that share a store are one `reader`, and share their cached scores. */
  openModel(reader: string): Promise<GuardModel>;
  importWebLlm?: ImportWebLlm;
}

const storesInMemory = new Map<string, Store>();

/** What can fail quickly goes before the download. */
export async function openService(start: WorkerStart, platform: Platform): Promise<GuardService> {
  const { storage, name = DEFAULT_NAME } = start;
  const policy = parsePolicy(start.policy ?? {});
  const store = storage === IN_MEMORY ? storeInMemory(start.name) : await platform.openStore(name);
  try {
    const isAnonymous = storage === IN_MEMORY && start.name === undefined;
    const model = await platform.openModel(isAnonymous ? newId() : JSON.stringify([storage, name]));
    return createService({ model, store, policy, name, importWebLlm: platform.importWebLlm });
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** A named store outlives the guards that use it, as it does on disk. One without a name is its guard's alone. */
function storeInMemory(name?: string): Store {
  if (name === undefined) return createInProcessStore();
  const store = storesInMemory.get(name) ?? { ...createInProcessStore(), close: async () => {} };
  storesInMemory.set(name, store);
  return store;
}
