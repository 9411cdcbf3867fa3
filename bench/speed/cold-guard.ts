import { guardOver } from "../../src/client/guard-over.js";
import type { Guard } from "../../src/contract.js";
import { startCpuEngine } from "../../src/engines/cpu-engine.js";
import type { Engine } from "../../src/engines/engine.js";
import { nodeModelFiles } from "../../src/engines/load-node.js";
import { modelOver } from "../../src/engines/model-over.js";
import { createService } from "../../src/session/create-service.js";
import type { Experiment } from "../../src/session/judge.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { cpuMs, quantile } from "./measure.js";

const files = nodeModelFiles();
const engine = await startCpuEngine(files);
const tokenizer = await files.tokenizer();

export const engineUse = { tokens: 0 };

const sharedEngine: Engine = {
  ...engine,
  run(batch) {
    engineUse.tokens += batch.flat().length;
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

/** The engine's time for one sequence, as a median. */
export async function sequenceMs(tokens: number): Promise<number> {
  const ids = Array.from({ length: tokens }, (_, index) => 2000 + index);
  const times: number[] = [];
  for (let round = 0; round < 7; round++) times.push(await cpuMs(() => engine.run([ids])));
  return quantile(times, 0.5);
}
