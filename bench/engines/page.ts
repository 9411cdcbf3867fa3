/** Runs in the page: both contenders turn the same texts into sentence vectors on the same adapter. */

import { assetsIn } from "../../src/engines/assets.js";
import { loadBrowserModel } from "../../src/engines/load-browser.js";
import { findGpu } from "../../src/engines/webgpu-engine.js";

export type Contender = "umbra" | "rival";

export interface Contest {
  adapter: string;
  isSoftware: boolean;
  embed(contender: Contender, texts: string[]): Promise<GpuCalls>;
}

export interface GpuCalls {
  dispatches: number;
  readBacks: number;
}

const calls: GpuCalls = { dispatches: 0, readBacks: 0 };

function counting<Method extends (...args: never[]) => unknown>(method: Method, kind: keyof GpuCalls): Method {
  return new Proxy(method, {
    apply(...call) {
      calls[kind]++;
      return Reflect.apply(...call);
    },
  });
}

const [pass, buffer] = [GPUComputePassEncoder.prototype, GPUBuffer.prototype];
pass.dispatchWorkgroups = counting(pass.dispatchWorkgroups, "dispatches");
buffer.mapAsync = counting(buffer.mapAsync, "readBacks");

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
    isSoftware: (await findGpu()) === "software",
    async embed(contender, texts) {
      Object.assign(calls, { dispatches: 0, readBacks: 0 });
      await embed[contender](texts);
      return calls;
    },
  };
}
