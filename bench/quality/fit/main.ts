/** Fits the gate's scales to the runs that are not held out. Usage: tsx bench/quality/fit/main.ts [--native] */

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Weights } from "../../../src/gate/scales/scale.js";
import { isHeldOut } from "../../corpus/split.js";
import { loadCachedModel, loadRuns } from "../runs.js";
import { collect } from "./collect.js";
import { descend } from "./descend.js";
import { samplesOf } from "./samples.js";

const FILE = "src/gate/scales/weights.ts";

const { values: options } = parseArgs({ options: { native: { type: "boolean", default: false } } });
const traces = loadRuns(/./).filter((trace) => !isHeldOut(trace));
const runs = await collect(traces, await loadCachedModel(options.native));
const weights: Weights = {};
for (const [name, weight] of descend(samplesOf(runs))) {
  const [scale = "", clue = ""] = name.split(".");
  weights[scale] = { ...weights[scale], [clue]: Number(weight.toFixed(2)) };
}
writeFileSync(
  FILE,
  `// Written by bench/quality/fit/main.ts.

import type { Weights } from "./scale.js";

export const WEIGHTS: Weights = ${JSON.stringify(weights, null, 2)};
`,
);
execFileSync("npx", ["biome", "format", "--write", FILE]);
console.log(`Fitted to ${runs.length} runs. The weights are in ${FILE}.`);
