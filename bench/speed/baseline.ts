import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { cpuMs, quantile } from "./measure.js";

const HUB = `${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/Xenova/all-MiniLM-L6-v2/resolve/main`;
const CACHE = ".cache/baseline";
export const WINDOW = 128;

async function hubFile(path: string): Promise<Buffer> {
  const file = join(CACHE, basename(path));
  if (!existsSync(file)) {
    const response = await fetch(`${HUB}/${path}`);
    if (!response.ok) throw new Error(`Could not download ${HUB}/${path} (${response.status}). Put it in ${CACHE}.`);
    await mkdir(CACHE, { recursive: true });
    await writeFile(`${file}.part`, Buffer.from(await response.arrayBuffer()));
    await rename(`${file}.part`, file);
  }
  return readFile(file);
}

const json = async (path: string) => JSON.parse((await hubFile(path)).toString());
const tokenizer = new Tokenizer(await json("tokenizer.json"), await json("tokenizer_config.json"));
env.wasm.numThreads = 1;
const session = await InferenceSession.create(await hubFile("onnx/model_quantized.onnx"));

function tensorOf(at: (index: number) => number): Tensor {
  const values = BigInt64Array.from({ length: WINDOW }, (_, index) => BigInt(at(index)));
  return new Tensor("int64", values, [1, WINDOW]);
}

const window = {
  input_ids: tensorOf((index) => 2000 + index),
  attention_mask: tensorOf(() => 1),
  token_type_ids: tensorOf(() => 0),
};

/** What a user would otherwise do: MiniLM-L6 in int8 over every page, in windows. */
export const baseline = {
  tokensIn: (text: string): number => tokenizer.encode(text).ids.length,
  /** The median CPU time of a full window, which is the same whatever it says. */
  async windowMs(rounds: number): Promise<number> {
    const times: number[] = [];
    while (times.length < rounds) times.push(await cpuMs(() => session.run(window)));
    return quantile(times, 0.5);
  },
};

// The runtime is compiled again, better, once it has run for a while.
await baseline.windowMs(20);
