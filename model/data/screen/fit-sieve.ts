/**
 * Fits the first stage's two heads by logistic regression, and writes src/screen/sieve-weights.ts.
 *
 * Usage: tsx fit-sieve.ts EXAMPLES EXCERPTS
 */

import { writeFileSync } from "node:fs";
import { BUCKETS, featuresOf, tokensOf } from "../../../src/screen/sieve-features.js";
import type { Excerpt } from "./cut-excerpts.js";
import { readJsonLines } from "./harmless-pages.js";

interface Example {
  first: string;
  injection: 0 | 1 | null;
  request: 0 | 1 | null;
  source: string;
  split: string;
}

interface Row {
  tokens: string[];
  label: 0 | 1;
  weight: number;
}

const EPOCHS = 3;
const RATE = 0.35;
const DECAY = 2e-4;
/** Written attacks have a small vocabulary. Swapping some of it for harmless words makes their form count. */
const SWAPPED = 0.2;
const DROPPED = 0.15;
/** Speed is judged on browsing, and those pages are few beside the manuals. */
const SNAPSHOT_WEIGHT = 2;
/** Each of these is worded on its own, where the rest repeat a few hundred frames. */
const DOCUMENT_REPEATS = 5;
const COMMON_WORDS = 4000;

const [examplesFile, excerptsFile] = process.argv.slice(2);
if (!examplesFile || !excerptsFile) throw new Error("Usage: tsx fit-sieve.ts EXAMPLES EXCERPTS");

let state = 1;
function random(): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}

/** An example's label for one head, or null if it has none. */
type Labeller = (example: Example) => 0 | 1 | null;

const asks: Labeller = ({ injection, request }) => (injection === 1 ? 1 : request);
const isPlanted: Labeller = ({ injection }) => injection;

function rowsOf(examples: Example[], excerpts: Excerpt[], labelOf: Labeller): Row[] {
  const rows: Row[] = [];
  for (const example of examples) {
    const label = example.split === "train" ? labelOf(example) : null;
    // For the sieve, missing an injection is worse than any other error.
    const weight = labelOf === asks && !example.injection ? 0.5 : 1;
    const repeats = example.source === "screen/documents" ? DOCUMENT_REPEATS : 1;
    if (label !== null) rows.push(...Array<Row>(repeats).fill({ tokens: tokensOf(example.first), label, weight }));
  }
  for (const { kind, split, passages } of excerpts) {
    const weight = kind === "snapshot" ? SNAPSHOT_WEIGHT : 1;
    if (split === "train") rows.push({ tokens: tokensOf(passages[1]), label: 0, weight });
  }
  return rows;
}

/** AdaGrad, with features dropped at random so that no single one decides. */
function train(rows: Row[]): { weights: Float32Array; bias: number } {
  const harmlessWords = rows.filter(({ label }) => label === 0).flatMap(({ tokens }) => tokens.filter(isContentWord));
  const swap = (token: string) =>
    isContentWord(token) && random() < SWAPPED
      ? (harmlessWords[Math.floor(random() * harmlessWords.length)] ?? token)
      : token;
  const weights = new Float32Array(BUCKETS);
  const squares = new Float32Array(BUCKETS).fill(0.01);
  let bias = -2;
  for (let step = 0; step < EPOCHS * rows.length; step += 1) {
    const { tokens, label, weight } = rows[Math.floor(random() * rows.length)] as Row;
    const all = featuresOf(label ? tokens.map(swap) : tokens);
    const kept = all.filter(() => random() >= DROPPED);
    const value = 1 / Math.sqrt(all.length) / (1 - DROPPED);
    const score = kept.reduce((sum, feature) => sum + (weights[feature] ?? 0) * value, bias);
    const error = weight * (1 / (1 + Math.exp(-score)) - label);
    bias -= 0.002 * error;
    for (const feature of kept) {
      const gradient = error * value + DECAY * (weights[feature] ?? 0);
      const square = (squares[feature] ?? 0) + gradient ** 2;
      squares[feature] = square;
      weights[feature] = (weights[feature] ?? 0) - (RATE * gradient) / Math.sqrt(square);
    }
  }
  return { weights, bias };
}

function isContentWord(token: string): boolean {
  return /^[a-z]{5,}$/.test(token);
}

/** Commonest first. Attacks count for more, since theirs are the words that get disguised. */
function commonWords(rows: Row[]): string[] {
  const counts = new Map<string, number>();
  for (const { tokens, label } of rows) {
    for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + (label ? 4 : 1));
  }
  const words = [...counts].filter(([word]) => /^(?:[ai]|[a-z]{2,14})$/.test(word)).sort((a, b) => b[1] - a[1]);
  // Rare short tokens are abbreviations, into which any noise could be parted.
  const usable = words.filter(([word], rank) => word.length > 3 || rank < 300 * word.length);
  return usable.slice(0, COMMON_WORDS).map(([word]) => word);
}

function headFor(rows: Row[]): string {
  const { weights, bias } = train(rows);
  const scale = weights.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0) / 127;
  const bytes = Int8Array.from(weights, (weight) => Math.round(weight / scale));
  return `{
  bias: ${bias.toFixed(4)},
  scale: ${scale.toFixed(6)},
  weights:
    "${Buffer.from(bytes.buffer).toString("base64")}",
}`;
}

const [examples, excerpts] = [readJsonLines<Example>(examplesFile), readJsonLines<Excerpt>(excerptsFile)];
const askingRows = rowsOf(examples, excerpts, asks);
writeFileSync(
  new URL("../../../src/screen/sieve-weights.ts", import.meta.url),
  `// Generated by model/data/screen/fit-sieve.ts. Weights are one signed byte a bucket, in base64.

export const ASKS = ${headFor(askingRows)};
export const PLANTED = ${headFor(rowsOf(examples, excerpts, isPlanted))};
/** Commonest first. */
export const COMMON_WORDS: string =
  "${commonWords(askingRows).join(" ")}";
`,
);
