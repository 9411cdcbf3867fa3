/**
 * The encoder of model/training/network.py over our own wasm kernels. ONNX Runtime's wasm build is slower,
 * rounds activations to bytes, and would add 3.8 MB to the download.
 */

import manifest from "../../model/shipped/manifest.json" with { type: "json" };
import { CONTEXT, type Sequence } from "./encode-input.js";

/** See model/export/cpu_kernels.c. Every argument is a size or an address. */
type Kernels = Record<"embed" | "add" | "norm" | "gelu" | "linear" | "attend" | "heads", (...args: number[]) => void>;
type Exports = Kernels & { memory: WebAssembly.Memory; __heap_base: WebAssembly.Global };

/** Rows of a buffer. */
interface Span {
  start: number;
  length: number;
}

const PAGE_BYTES = 65_536;
const FLOAT_BYTES = 4;
const TENSORS = new Map(manifest.tensors.map((tensor) => [tensor.name, tensor]));
const tensorOf = (name: string) => TENSORS.get(name) as (typeof manifest.tensors)[number];
const sizeOf = (bias: string) => tensorOf(bias).shape[0] as number;
const WIDTH = sizeOf("norm.bias");
const INNER = sizeOf("layers.0.expand.bias");
const OUTPUTS = sizeOf("head.bias");
const ROW_BYTES = WIDTH * FLOAT_BYTES;

export class CpuNetwork {
  readonly #kernels: Kernels;
  readonly #floats: Float32Array;
  readonly #weights: number;
  readonly #buffers: Record<"states" | "markers" | "queries" | "keys" | "values" | "inner", number>;

  constructor(instance: WebAssembly.Instance, weights: Uint8Array) {
    const { memory, __heap_base, ...kernels } = instance.exports as Exports;
    let end: number = __heap_base.value;
    const reserve = (bytes: number) => {
      const start = Math.ceil(end / 64) * 64;
      end = start + bytes;
      return start;
    };
    const rows = (width = WIDTH) => reserve(CONTEXT * width * FLOAT_BYTES);
    this.#kernels = kernels;
    this.#weights = reserve(weights.length);
    this.#buffers = {
      states: rows(),
      markers: rows(),
      queries: rows(),
      keys: rows(),
      values: rows(),
      inner: rows(INNER),
    };
    memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES));
    new Uint8Array(memory.buffer).set(weights, this.#weights);
    this.#floats = new Float32Array(memory.buffer);
  }

  /** The sequences are laid end to end, and may hold `CONTEXT` tokens in all. */
  forward(batch: Sequence[]): Float32Array[] {
    const { states, markers, inner } = this.#buffers;
    const sequences = this.#embed(batch);
    const last = manifest.layers - 1;
    for (let layer = 0; layer < last; layer++) this.#layer(`layers.${layer}`, states, sequences, sequences);

    // Only each sequence's first token, its marker, needs the last layer.
    const markerRows = sequences.map(({ start }, index) => {
      const from = (states + start * ROW_BYTES) / FLOAT_BYTES;
      this.#floats.copyWithin((markers + index * ROW_BYTES) / FLOAT_BYTES, from, from + WIDTH);
      return { start: index, length: 1 };
    });
    this.#layer(`layers.${last}`, markers, markerRows, sequences);

    const head = [this.#at("head.weight"), this.#at("head.bias")];
    return sequences.map(({ start, length }, index) => {
      this.#kernels.heads(inner, OUTPUTS, markers + index * ROW_BYTES, states + start * ROW_BYTES, length, ...head);
      return this.#floats.slice(inner / FLOAT_BYTES, inner / FLOAT_BYTES + OUTPUTS);
    });
  }

  #embed(batch: Sequence[]): Span[] {
    const { states } = this.#buffers;
    let row = 0;
    const sequences = batch.map((ids) => {
      ids.forEach((id, position) => {
        const [word, role] = [id % manifest.roleStep, Math.floor(id / manifest.roleStep)];
        this.#kernels.embed(
          states + row++ * ROW_BYTES,
          this.#at("words.weight") + (word * WIDTH) / 2,
          this.#at("words.weight.scale") + word * FLOAT_BYTES,
          this.#at("positions.weight") + position * ROW_BYTES,
          this.#at("roles.weight") + role * ROW_BYTES,
        );
      });
      return { start: row - ids.length, length: ids.length };
    });
    this.#norm("norm", states, row);
    return sequences;
  }

  /** Updates the rows `spans` of `x`. Each span attends to its own one of `sequences`. */
  #layer(name: string, x: number, spans: Span[], sequences: Span[]): void {
    const { states, queries, keys, values, inner } = this.#buffers;
    const [rows, tokens] = [endOf(spans), endOf(sequences)];
    const addAndNorm = (linear: string, input: number, inputs: number) => {
      this.#linear(linear, keys, input, rows, inputs);
      this.#kernels.add(x, keys, rows * WIDTH);
      this.#norm(`${linear}_norm`, x, rows);
    };
    this.#linear(`${name}.query`, queries, x, rows, WIDTH);
    this.#linear(`${name}.key`, keys, states, tokens, WIDTH);
    this.#linear(`${name}.value`, values, states, tokens, WIDTH);
    sequences.forEach(({ start, length }, index) => {
      const [own, offset] = [spans[index] as Span, start * ROW_BYTES];
      this.#kernels.attend(queries + own.start * ROW_BYTES, own.length, keys + offset, values + offset, length);
    });
    addAndNorm(`${name}.mix`, queries, WIDTH);
    this.#linear(`${name}.expand`, inner, x, rows, WIDTH);
    this.#kernels.gelu(inner, rows * INNER);
    addAndNorm(`${name}.reduce`, inner, INNER);
  }

  #linear(name: string, out: number, x: number, rows: number, inputs: number): void {
    const stored = ["weight", "weight.scale", "bias"].map((part) => this.#at(`${name}.${part}`));
    this.#kernels.linear(out, x, rows, inputs, sizeOf(`${name}.bias`), ...stored);
  }

  #norm(name: string, x: number, rows: number): void {
    this.#kernels.norm(x, rows, this.#at(`${name}.weight`), this.#at(`${name}.bias`));
  }

  #at(tensor: string): number {
    return this.#weights + tensorOf(tensor).byteOffset;
  }
}

function endOf(spans: Span[]): number {
  return spans.reduce((rows, { length }) => rows + length, 0);
}
