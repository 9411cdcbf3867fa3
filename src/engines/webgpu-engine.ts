import manifest from "../../model/shipped/manifest.json" with { type: "json" };
import { ASSET_FILES } from "./assets.js";
import { CONTEXT } from "./encode-input.js";
import { type Engine, unavailable, within } from "./engine.js";
import { LENT_FOLDER, lendFiles } from "./lend-files.js";
import type { ModelFiles } from "./model-files.js";
import { oneAtATime } from "./one-at-a-time.js";

export type ImportWebLlm = () => Promise<typeof import("@mlc-ai/web-llm")>;

const MODEL_ID = "umbra-guard";
const ADAPTER_MS = 10_000;
const START_MS = 180_000;
const SOFTWARE = /swiftshader|llvmpipe|lavapipe|basic render|\bwarp\b|software/i;

/** Asks as web-llm does, so that this is the adapter that it will use. */
export async function findGpu(): Promise<"hardware" | "software" | "none"> {
  try {
    const request = navigator.gpu.requestAdapter({ powerPreference: "high-performance" });
    const adapter = await within(ADAPTER_MS, "Finding a GPU", request);
    if (!adapter) return "none";
    // Older browsers have the flag on the adapter itself, and no `info`.
    const { vendor, architecture, description, isFallbackAdapter } = adapter.info ?? {};
    const isFallback = isFallbackAdapter ?? (adapter as { isFallbackAdapter?: boolean }).isFallbackAdapter;
    return isFallback || SOFTWARE.test(`${vendor} ${architecture} ${description}`) ? "software" : "hardware";
  } catch {
    return "none";
  }
}

export async function startWebGpuEngine(files: ModelFiles, importWebLlm: ImportWebLlm): Promise<Engine> {
  if ((await findGpu()) === "none") {
    throw unavailable('This browser offers no WebGPU adapter. Use the engine "auto" or "cpu".');
  }
  const [webLlm, { weights, library }] = await Promise.all([importWebLlm(), files.load(["weights", "library"])]);
  const record = {
    model_id: MODEL_ID,
    model: LENT_FOLDER,
    model_lib: LENT_FOLDER + ASSET_FILES.library,
    model_type: webLlm.ModelType.embedding,
  };
  const engine = new webLlm.MLCEngine({ appConfig: { model_list: [record], cacheBackend: "cache" } });
  const lent = { ...describeModel(), [ASSET_FILES.weights]: weights, [ASSET_FILES.library]: library };
  await oneAtATime(() => lendFiles(lent, () => within(START_MS, "Starting WebGPU", engine.reload(MODEL_ID))));
  return engineOver(engine);
}

function engineOver(engine: import("@mlc-ai/web-llm").MLCEngine): Engine {
  return {
    kind: "webgpu",
    // web-llm reads back once for each batch of this size.
    batchLimits: { sequences: manifest.maxBatch, tokens: manifest.maxBatch * CONTEXT, padding: 64 },
    async run(batch) {
      const { data } = await engine.embeddings.create({ input: batch as number[][] });
      return data.map((item) => item.embedding);
    },
    close: () => engine.unload(),
  };
}

/** The small files that web-llm expects beside the weights. */
function describeModel(): Record<string, string> {
  const records = manifest.tensors.map((tensor) => ({
    ...tensor,
    format: "raw",
    nbytes: tensor.shape.reduce((bytes, size) => bytes * size, 4),
  }));
  const shard = { dataPath: ASSET_FILES.weights, format: "raw-shard", nbytes: manifest.files.weights.bytes, records };
  const config = { tokenizer_files: ["tokenizer.json"], sliding_window_size: -1, context_window_size: CONTEXT };
  // web-llm insists on a tokenizer, though it is only ever given ids.
  const tokenizer = { model: { type: "WordLevel", vocab: { "?": 0 }, unk_token: "?" } };
  return {
    "tensor-cache.json": JSON.stringify({ records: [shard] }),
    "mlc-chat-config.json": JSON.stringify(config),
    "tokenizer.json": JSON.stringify(tokenizer),
  };
}
