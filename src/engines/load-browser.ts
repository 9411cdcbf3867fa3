import type { EngineKind, Progress } from "../contract.js";
import type { AssetUrls } from "./assets.js";
import { startCpuEngine } from "./cpu-engine.js";
import { readThroughCache } from "./file-cache.js";
import { modelFiles } from "./model-files.js";
import { modelOver, type SharedModel } from "./model-over.js";
import { findGpu, type ImportWebLlm, startWebGpuEngine } from "./webgpu-engine.js";

export interface BrowserModelOptions {
  engine?: "auto" | EngineKind;
  assets: AssetUrls;
  importWebLlm: ImportWebLlm;
  onProgress?(progress: Progress): void;
}

export async function loadBrowserModel(options: BrowserModelOptions): Promise<SharedModel> {
  const { engine = "auto", assets, importWebLlm, onProgress } = options;
  const files = modelFiles(assets, readThroughCache, onProgress);
  const start = { cpu: () => startCpuEngine(files), webgpu: () => startWebGpuEngine(files, importWebLlm) };
  if (engine !== "auto") return modelOver([start[engine]], files.tokenizer);
  // A software adapter is many times slower than the CPU engine.
  return modelOver((await findGpu()) === "hardware" ? [start.webgpu, start.cpu] : [start.cpu], files.tokenizer);
}
