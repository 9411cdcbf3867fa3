import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { ASSET_FILES } from "./assets.js";
import type { Sequence } from "./encode-input.js";
import { createQueue, type Engine } from "./engine.js";
import type { ModelFiles } from "./model-files.js";

/** ONNX Runtime mounts external data globally while it creates a session. */
const oneStartAtATime = createQueue();

export async function startCpuEngine(files: ModelFiles): Promise<Engine> {
  const { weights, graph, runtime } = await files.load(["weights", "graph", "runtime"]);
  const session = await oneStartAtATime(async () => {
    // More threads need headers that hosts can't be asked for.
    env.wasm.numThreads = 1;
    env.wasm.wasmBinary = runtime;
    try {
      return await InferenceSession.create(graph, { externalData: [{ path: ASSET_FILES.weights, data: weights }] });
    } finally {
      env.wasm.wasmBinary = undefined;
    }
  });
  return engineOver(session);
}

function engineOver(session: InferenceSession): Engine {
  async function runUnpadded(batch: Sequence[]): Promise<Float32Array[]> {
    const ids = new Tensor("int32", Int32Array.from(batch.flat()), [batch.length, batch[0]?.length ?? 0]);
    const outputs = (await session.run({ ids })).outputs?.data as Float32Array;
    const width = outputs.length / batch.length;
    return batch.map((_, index) => outputs.subarray(index * width, (index + 1) * width));
  }

  return {
    kind: "cpu",
    // Padding would cost time and, through rounding, tie a score to the rest of its batch.
    batchLimits: { sequences: 32, tokens: 256, padding: 0 },
    async run(batch) {
      if (batch.every((sequence) => sequence.length === batch[0]?.length)) return runUnpadded(batch);
      // This batch was made for the GPU engine that this one has just replaced.
      const rows: Float32Array[] = [];
      for (const sequence of batch) rows.push(...(await runUnpadded([sequence])));
      return rows;
    },
    close: () => session.release(),
  };
}
