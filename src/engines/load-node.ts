import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { Progress } from "../contract.js";
import { ASSET_FILES, type AssetUrls, assetsIn } from "./assets.js";
import { startCpuEngine } from "./cpu-engine.js";
import { download } from "./download.js";
import type { GuardModel } from "./guard-model.js";
import { type ModelFiles, modelFiles, type ReadFile, verify } from "./model-files.js";
import { modelOver } from "./model-over.js";

export interface NodeModelOptions {
  /** A folder, as a path or as an http(s) or file URL. Without one, the files of this source tree. */
  assetsUrl?: string;
  onProgress?(progress: Progress): void;
}

export async function loadNodeModel(options: NodeModelOptions = {}): Promise<GuardModel> {
  const files = nodeModelFiles(options);
  return modelOver([() => startCpuEngine(files)], files.tokenizer);
}

export function nodeModelFiles({ assetsUrl, onProgress }: NodeModelOptions = {}): ModelFiles {
  return modelFiles(assetsUrl ? assetsIn(asUrl(assetsUrl)) : sourceTreeAssets(), readFileOrUrl, onProgress);
}

const readFileOrUrl: ReadFile = async (file, onBytes) =>
  file.url.startsWith("file:") ? verify(await readFile(new URL(file.url)), file) : download(file, onBytes);

function asUrl(folder: string): string {
  return /^(https?|file):/i.test(folder) ? folder : pathToFileURL(folder).href;
}

function sourceTreeAssets(): AssetUrls {
  // In a variable, so that a host's bundler does not try to resolve these.
  const here = import.meta.url;
  const runtime = createRequire(here).resolve(`onnxruntime-web/${ASSET_FILES.runtime}`);
  return { ...assetsIn(new URL("../../model/shipped", here).href), runtime: pathToFileURL(runtime).href };
}
