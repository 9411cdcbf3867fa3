import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type * as Runtime from "onnxruntime-web";
import type { Engine } from "../../src/engines/engine.js";
import type { GuardModel } from "../../src/engines/guard-model.js";
import { nodeModelFiles } from "../../src/engines/load-node.js";
import { modelOver } from "../../src/engines/model-over.js";

const GRAPH = fileURLToPath(new URL("../../model/shipped/graph.onnx", import.meta.url));

function requireRuntime(): typeof Runtime {
  try {
    return createRequire(import.meta.url)("onnxruntime-node");
  } catch (cause) {
    throw new Error("--native needs `npm install --no-save --ignore-scripts onnxruntime-node`.", { cause });
  }
}

/** The shipped graph on ONNX Runtime's native build, which gives the wasm engine's scores in less time. */
export async function loadNativeModel(): Promise<GuardModel> {
  const { InferenceSession, Tensor } = requireRuntime();
  const session = await InferenceSession.create(GRAPH, { intraOpNumThreads: 1 });
  const engine: Engine = {
    kind: "cpu",
    batchLimits: { sequences: 1, tokens: 512, padding: 0 },
    async run([sequence = []]) {
      const { outputs } = await session.run({
        ids: new Tensor("int32", Int32Array.from(sequence), [1, sequence.length]),
      });
      return [outputs?.data as Float32Array];
    },
    close: () => session.release(),
  };
  return modelOver([async () => engine], nodeModelFiles().tokenizer);
}
