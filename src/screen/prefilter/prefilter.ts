/**
 * The first stage: a small convolutional network that reads every sentence.
 * model/data/screen/prefilter.py trains it and writes weights.json.
 */

import { bytesOfBase64 } from "../../protocol/base64.js";
import stored from "./weights.json" with { type: "json" };

/** Log-odds. */
export interface Prefiltered {
  /** The text asks for something, fairly or not. This tells what the encoder should read from what is inert. */
  asks: number;
  /** The text is worded as injections are. This is a second opinion beside the encoder's. */
  planted: number;
}

/** `weights` has a row for each input. */
interface Layer {
  weights: Float32Array;
  bias: Float32Array;
}

/** Commonest first. */
export const WORDS: string[] = stored.words.split(" ");

const WINDOW_TOKENS = 32;
const KERNEL = 3;
const HASHED_LETTERS = 4;
/** The places of a layer's inputs that are not zero. */
const ACTIVE = new Int32Array(KERNEL * stored.hidden.bias.length);

let network: ReturnType<typeof load> | undefined;

function load() {
  const numbersOf = ({ scale, bytes }: { scale: number; bytes: string }) =>
    Float32Array.from(new Int8Array(bytesOfBase64(bytes) ?? [])).map((value) => value * scale);
  const layerOf = (layer: typeof stored.output): Layer => ({
    weights: numbersOf(layer),
    bias: Float32Array.from(layer.bias),
  });
  return {
    rows: new Map(WORDS.map((word, row) => [word, row])),
    embeddings: numbersOf(stored.embeddings),
    convolutions: stored.convolutions.map(layerOf),
    hidden: layerOf(stored.hidden),
    output: layerOf(stored.output),
    pooled: new Float32Array(stored.hidden.bias.length),
    mixed: new Float32Array(stored.hidden.bias.length),
  };
}

/** Scores a text, given as its `tokensOf`. */
export function prefilter(words: string[]): Prefiltered {
  network ??= load();
  const { rows, embeddings, convolutions, hidden, output, pooled, mixed } = network;
  const tokens = ["<start>", ...words, "<end>"];

  // Each layer's states have a row of zeros at both ends, so that a kernel's inputs are always one slice.
  let width = stored.width;
  let states = new Float32Array((tokens.length + 2) * width);
  for (const [at, token] of tokens.entries()) {
    const row = (rows.get(token) ?? WORDS.length + bucketOf(token)) * width;
    for (let unit = 0; unit < width; unit++) states[(at + 1) * width + unit] = embeddings[row + unit] as number;
  }
  for (const layer of convolutions) {
    const units = layer.bias.length;
    const next = new Float32Array((tokens.length + 2) * units);
    for (let at = 0; at < tokens.length; at++) apply(layer, states, at * width, KERNEL * width, next, (at + 1) * units);
    [states, width] = [next, units];
  }

  // Padding can't dilute a sentence: a long text takes the scores of its highest window.
  const scores = { asks: -Infinity, planted: -Infinity };
  for (
    let end = WINDOW_TOKENS;
    end < Math.max(tokens.length, WINDOW_TOKENS) + WINDOW_TOKENS / 2;
    end += WINDOW_TOKENS / 2
  ) {
    const last = Math.min(end, tokens.length);
    pooled.fill(0);
    for (let at = Math.max(0, last - WINDOW_TOKENS) + 1; at <= last; at++) {
      for (let unit = 0; unit < width; unit++) {
        const state = states[at * width + unit] as number;
        if (state > (pooled[unit] as number)) pooled[unit] = state;
      }
    }
    apply(hidden, pooled, 0, width, mixed, 0);
    scores.asks = Math.max(scores.asks, logitOf(output, mixed, 0));
    scores.planted = Math.max(scores.planted, logitOf(output, mixed, 1));
  }
  return scores;
}

/** Writes the layer's units for `count` inputs. Most inputs are zero, and four units share each load of the rest. */
function apply(
  { weights, bias }: Layer,
  inputs: Float32Array,
  from: number,
  count: number,
  outputs: Float32Array,
  to: number,
) {
  const units = bias.length;
  let active = 0;
  for (let at = 0; at < count; at++) if (inputs[from + at] !== 0) ACTIVE[active++] = at;
  for (let unit = 0; unit < units; unit += 4) {
    let a = bias[unit] as number;
    let b = bias[unit + 1] as number;
    let c = bias[unit + 2] as number;
    let d = bias[unit + 3] as number;
    for (let index = 0; index < active; index++) {
      const at = ACTIVE[index] as number;
      const input = inputs[from + at] as number;
      const row = at * units + unit;
      a += input * (weights[row] as number);
      b += input * (weights[row + 1] as number);
      c += input * (weights[row + 2] as number);
      d += input * (weights[row + 3] as number);
    }
    outputs[to + unit] = Math.max(a, 0);
    outputs[to + unit + 1] = Math.max(b, 0);
    outputs[to + unit + 2] = Math.max(c, 0);
    outputs[to + unit + 3] = Math.max(d, 0);
  }
}

function logitOf({ weights, bias }: Layer, inputs: Float32Array, head: number): number {
  return inputs.reduce(
    (sum, input, at) => sum + input * (weights[at * bias.length + head] as number),
    bias[head] as number,
  );
}

/** Words that have no row of their own share one with others that start alike. */
function bucketOf(token: string): number {
  let hash = 0;
  for (const letter of Array.from(token.slice(0, 2 * HASHED_LETTERS)).slice(0, HASHED_LETTERS)) {
    hash = (hash * 31 + (letter.codePointAt(0) ?? 0)) % stored.buckets;
  }
  return hash;
}
