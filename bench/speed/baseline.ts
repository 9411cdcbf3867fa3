import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { cpuMs } from "./measure.js";

const HUB = `${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/Xenova/all-MiniLM-L6-v2/resolve/main`;
const CACHE = ".cache/baseline";
export const WINDOW = 128;

/** What a user would otherwise do: MiniLM-L6 in int8 over every page, in windows. */
export interface Baseline {
  tokensOf(text: string): number[];
  /** The CPU time of one full window, which is the same whatever it says. */
  timeWindow(tokens: number[]): Promise<number>;
}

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

/** Call once the guard's engine has started, so that both run on one instance of the wasm runtime. */
export async function loadBaseline(): Promise<Baseline> {
  const json = async (path: string) => JSON.parse((await hubFile(path)).toString());
  const tokenizer = new Tokenizer(await json("tokenizer.json"), await json("tokenizer_config.json"));
  const session = await InferenceSession.create(await hubFile("onnx/model_quantized.onnx"));
  const tensor = (at: (index: number) => number) =>
    new Tensor(
      "int64",
      BigInt64Array.from({ length: WINDOW }, (_, index) => BigInt(at(index))),
      [1, WINDOW],
    );
  const baseline: Baseline = {
    tokensOf: (text) => tokenizer.encode(text).ids,
    timeWindow(tokens) {
      const input_ids = tensor((index) => tokens[index % tokens.length] ?? 0);
      return cpuMs(() => session.run({ input_ids, attention_mask: tensor(() => 1), token_type_ids: tensor(() => 0) }));
    },
  };
  // The runtime is compiled again, better, once it has run for a while.
  for (let round = 0; round < 10; round++) await baseline.timeWindow([round]);
  return baseline;
}
