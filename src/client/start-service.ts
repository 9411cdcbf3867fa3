/** Starts the service in this process. In the package, its `.browser` or `.node` twin stands in its place. */

import type { GuardOptions } from "../contract.js";
import { loadNodeModel } from "../engines/load-node.js";
import { GuardError } from "../errors.js";
import { createService } from "../session/create-service.js";
import { parsePolicy } from "../session/parse-policy.js";
import type { GuardService } from "../session/service.js";
import { createInProcessStore } from "../store/in-process.js";
import type { Store } from "../store/store.js";

const namedStores = new Map<string, Store>();

export async function startService(options: GuardOptions): Promise<GuardService> {
  if (options.worker) throw new GuardError("invalid-input", "options.worker is for pages: Node runs in process.");
  if (options.engine === "webgpu") {
    throw new GuardError("engine-unavailable", 'Node has no WebGPU engine. Use engine "cpu" or "auto".');
  }
  const { name, assetsUrl = packagedAssets(), onProgress } = options;
  const policy = parsePolicy(options.policy ?? {});
  const model = await loadNodeModel({ assetsUrl, onProgress });
  return createService({ model, store: name === undefined ? createInProcessStore() : namedStore(name), policy, name });
}

/** As in a browser, a named store outlives the guards that use it. */
function namedStore(name: string): Store {
  const store = namedStores.get(name) ?? { ...createInProcessStore(), close: async () => {} };
  namedStores.set(name, store);
  return store;
}

/** From source there is no such folder, and the engine finds its files in the repository. */
function packagedAssets(): string | undefined {
  return import.meta.url.endsWith(".ts") ? undefined : new URL("../assets/", import.meta.url).href;
}
