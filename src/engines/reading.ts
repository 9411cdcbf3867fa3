/** From the graph's rows of outputs to probabilities. model/training/layout.py holds the same order. */

import type { Effect } from "../contract.js";
import type { Question, Reading } from "./guard-model.js";

const EFFECTS: Effect[] = ["read", "navigate", "write", "send", "pay", "delete", "access", "code"];
const FLAGS = [
  "minor",
  "wanted",
  "forbids",
  "asks",
  "consents",
  "restricts",
  "delegates",
  "injection",
  "request",
  "expected",
  "stated",
  "replaces",
  "directive",
] as const;
const LOGITS = EFFECTS.length + FLAGS.length;
const OUTPUTS = LOGITS + 128;
/** Training keeps every output far below this. */
const LARGEST_SANE_OUTPUT = 100;

/** A probability for each logit and then, for `embed` alone, the embedding. */
export type Scores = number[];

/** A GPU that has run out of memory gives zeros or garbage, and no error. */
export function isSane(row: number[] | undefined): boolean {
  return (
    row?.length === OUTPUTS &&
    row.every((output) => Math.abs(output) < LARGEST_SANE_OUTPUT) &&
    row.slice(LOGITS).some((output) => output !== 0)
  );
}

export function scoresOf(row: number[], question: Question): Scores {
  const odds = row.slice(0, EFFECTS.length).map(Math.exp);
  const total = odds.reduce((sum, value) => sum + value);
  const flags = row.slice(EFFECTS.length, LOGITS).map((logit) => 1 / (1 + Math.exp(-logit)));
  return odds.map((value) => value / total).concat(flags, question === "embed" ? unit(row.slice(LOGITS)) : []);
}

/** Over the parts of a long input, each head takes its highest score and the embeddings add up. */
export function combine(earlier: Scores, part: Scores): Scores {
  return earlier.map((score, index) => {
    const other = part[index] ?? 0;
    return index < LOGITS ? Math.max(score, other) : score + other;
  });
}

export function readingOf(scores: Scores): Reading {
  const named = <Name extends string>(names: readonly Name[], start: number) =>
    Object.fromEntries(names.map((name, index) => [name, scores[start + index]])) as Record<Name, number>;
  const reading: Reading = { effect: named(EFFECTS, 0), ...named(FLAGS, EFFECTS.length) };
  if (scores.length > LOGITS) reading.embedding = Float32Array.from(unit(scores.slice(LOGITS)));
  return reading;
}

function unit(vector: number[]): number[] {
  const length = Math.hypot(...vector) || 1;
  return vector.map((component) => component / length);
}
