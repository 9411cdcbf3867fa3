/** Runs in the page: both contenders turn the same texts into sentence vectors on the same adapter. */

import { assetsIn } from "../../src/engines/assets.js";
import { loadBrowserModel } from "../../src/engines/load-browser.js";

export type Contender = "umbra" | "rival";

export interface Contest {
  adapter: string;
  time(contender: Contender, texts: string[]): Promise<number>;
}

const importUrl = (url: string) => import(url);

export async function startContest(): Promise<Contest> {
  const model = await loadBrowserModel({
    engine: "webgpu",
    assets: assetsIn(`${location.origin}/dist/assets/`),
    importWebLlm: () => importUrl("/dist/assets/web-llm.js"),
  });

  const { env, pipeline } = await importUrl("/rival/node_modules/@huggingface/transformers/dist/transformers.js");
  const runtime = `${location.origin}/rival/node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.asyncify`;
  Object.assign(env, { allowLocalModels: true, allowRemoteModels: false, localModelPath: "/rival/models/" });
  env.backends.onnx.wasm.wasmPaths = { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` };
  const extract = await pipeline("feature-extraction", "minilm", { device: "webgpu", dtype: "fp32" });

  const embed = {
    umbra: (texts: string[]) => model.read(texts.map((first) => ({ question: "embed", first }))),
    rival: (texts: string[]) => extract(texts, { pooling: "mean", normalize: true }),
  };
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: "high-performance" });
  return {
    adapter: `${adapter?.info.vendor} ${adapter?.info.architecture}`,
    async time(contender, texts) {
      const startedAt = performance.now();
      await embed[contender](texts);
      return performance.now() - startedAt;
    },
  };
}
