import { guardOver } from "../../src/client/guard-over.js";
import type { Guard } from "../../src/contract.js";
import { startCpuEngine } from "../../src/engines/cpu-engine.js";
import type { Engine } from "../../src/engines/engine.js";
import { nodeModelFiles } from "../../src/engines/load-node.js";
import { modelOver } from "../../src/engines/model-over.js";
import type { Experiment } from "../../src/session/assess.js";
import { createService } from "../../src/session/create-service.js";
import { createInProcessStore } from "../../src/store/in-process.js";

const files = nodeModelFiles();
const engine = await startCpuEngine(files);
const tokenizer = await files.tokenizer();

export const engineUse = { calls: 0 };

const sharedEngine: Engine = {
  ...engine,
  run(batch) {
    engineUse.calls++;
    return engine.run(batch);
  },
  close: async () => {},
};

/** Runs `work` on a guard with an empty score cache and an empty store. The loaded engine is shared. */
export async function withColdGuard<T>(work: (guard: Guard) => Promise<T>, experiment?: Experiment): Promise<T> {
  const model = await modelOver([async () => sharedEngine], async () => tokenizer);
  const guard = guardOver(createService({ model, store: createInProcessStore(), experiment }));
  try {
    return await work(guard);
  } finally {
    await guard.close();
  }
}
