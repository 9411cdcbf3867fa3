import { expect } from "vitest";
import type { ModelInput, Reading } from "../../src/engines/guard-model.js";
import { readingOf, scoresOf } from "../../src/engines/reading.js";
import cases from "./fixtures/reference.json" with { type: "json" };

/** The most that a probability, or a component of the embedding, may differ from PyTorch's. */
export const TOLERANCE = { webgpu: 0.001, cpu: 0.005 };

export const INPUTS = cases.map(({ input }) => input as ModelInput);

export function numbersOf({ effect, embedding = new Float32Array(), ...flags }: Reading): number[] {
  return [...Object.values(effect), ...Object.values(flags), ...Object.values(embedding)];
}

export function largestGap(a: Reading[], b: Reading[]): number {
  const [left, right] = [a.flatMap(numbersOf), b.flatMap(numbersOf)];
  expect(left.length).toBe(right.length);
  return Math.max(...left.map((value, index) => Math.abs(value - (right[index] as number))));
}

export const PYTORCH = cases.map(({ input, outputs }) => readingOf(scoresOf(outputs, (input as ModelInput).question)));
