import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Progress } from "../contract.js";
import { assetsIn } from "./assets.js";
import { startCpuEngine } from "./cpu-engine.js";
import { download } from "./download.js";
import { type ModelFiles, modelFiles, type ReadFile, verify } from "./model-files.js";
import { modelOver, type SharedModel } from "./model-over.js";

export interface NodeModelOptions {
  /** A folder, as a path or as an http(s) or file URL. Without one, the files of this source tree. */
  assetsUrl?: string;
  onProgress?(progress: Progress): void;
}

export async function loadNodeModel(options: NodeModelOptions = {}): Promise<SharedModel> {
  const files = nodeModelFiles(options);
  return modelOver([() => startCpuEngine(files)], files.tokenizer);
}

export function nodeModelFiles({ assetsUrl, onProgress }: NodeModelOptions = {}): ModelFiles {
  return modelFiles(assetsIn(assetsUrl ? asUrl(assetsUrl) : sourceTreeFolder()), readFileOrUrl, onProgress);
}

const readFileOrUrl: ReadFile = async (file, onBytes) =>
  file.url.startsWith("file:") ? verify(await readFile(new URL(file.url)), file) : download(file, onBytes);

function asUrl(folder: string): string {
  return /^(https?|file):/i.test(folder) ? folder : pathToFileURL(folder).href;
}

function sourceTreeFolder(): string {
  // In a variable, so that a bundler does not try to resolve it.
  const here = import.meta.url;
  return new URL("../../model/shipped", here).href;
}
