/** Transformers.js and its copy of MiniLM-L6. They are large and only this benchmark needs them. */

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";

export const RIVAL = "@huggingface/transformers@4.3.2";
export const RIVAL_FOLDER = resolve(".cache/transformers-js");
const MODEL = "Xenova/all-MiniLM-L6-v2";
const HUB = `${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/${MODEL}/resolve/main`;
// float32 is its default on WebGPU, and the software adapter has no float16.
const FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "onnx/model.onnx"];

export async function fetchRival(): Promise<void> {
  if (!existsSync(`${RIVAL_FOLDER}/node_modules/@huggingface/transformers`)) {
    const quiet = ["--ignore-scripts", "--no-audit", "--no-fund"];
    execFileSync("npm", ["install", "--prefix", RIVAL_FOLDER, ...quiet, RIVAL], {
      stdio: ["ignore", "ignore", "inherit"],
    });
  }
  for (const name of FILES) {
    const file = `${RIVAL_FOLDER}/models/minilm/${name}`;
    if (existsSync(file)) continue;
    const response = await fetch(`${HUB}/${name}`);
    if (!response.ok) throw new Error(`Could not download ${HUB}/${name} (${response.status}). Put it at ${file}.`);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(`${file}.part`, Buffer.from(await response.arrayBuffer()));
    await rename(`${file}.part`, file);
  }
}
