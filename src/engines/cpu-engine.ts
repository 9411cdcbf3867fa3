import { CpuNetwork } from "./cpu-network.js";
import { CONTEXT } from "./encode-input.js";
import type { Engine } from "./engine.js";
import type { ModelFiles } from "./model-files.js";

export async function startCpuEngine(files: ModelFiles): Promise<Engine> {
  const { weights, kernels } = await files.load(["weights", "kernels"]);
  const { instance } = await WebAssembly.instantiate(kernels);
  return engineOver(new CpuNetwork(instance, weights));
}

function engineOver(network: CpuNetwork): Engine {
  return {
    kind: "cpu",
    // Nothing is padded, so sequences of any lengths can share a pass.
    batchLimits: { sequences: CONTEXT, tokens: CONTEXT, padding: Number.POSITIVE_INFINITY },
    async run(batch) {
      if (batch.flat().length <= CONTEXT) return network.forward(batch);
      // This batch was made for the GPU engine that this one has just replaced.
      return batch.flatMap((sequence) => network.forward([sequence]));
    },
    close: async () => {},
  };
}
