import { parseArgs } from "node:util";
import fc from "fast-check";
import { decodings } from "../../src/content/decodings.js";
import { findIdentifiers, identify } from "../../src/content/identifiers.js";
import { numbersIn } from "../../src/content/numbers.js";
import { readContent } from "../../src/content/read-content.js";
import { scraps } from "./arbitraries.js";
import { PROPERTIES } from "./properties.js";

const { values } = parseArgs({
  options: {
    seconds: { type: "string", default: "120" },
    seed: { type: "string", default: String(Date.now() % 2 ** 31) },
    only: { type: "string", default: "" },
  },
});

const LONG = 200_000;
/** Linear work on this much text takes a small part of this, and quadratic work many times it. */
const HANG_CPU_SECONDS = 3;

const noHang = fc.property(scraps, scraps, (opening, repeated) => {
  const text = opening + repeated.repeat(LONG / repeated.length);
  const before = process.cpuUsage();
  for (const read of [findIdentifiers, identify, numbersIn, decodings]) read(text);
  readContent(text, { url: text });
  readContent(text, { format: "html" });
  return process.cpuUsage(before).user < HANG_CPU_SECONDS * 1e6;
});

const chosen = Object.entries({ ...PROPERTIES, "endless repeats don't hang": noHang }).filter(([name]) =>
  name.includes(values.only),
);
const seed = Number(values.seed);
const share = (Number(values.seconds) * 1000) / chosen.length;
if (!Number.isInteger(seed) || !(share > 0) || chosen.length === 0) {
  throw new Error("Usage: npm run fuzz -- [--seconds N] [--seed N] [--only PART_OF_A_NAME]");
}

console.log(`Seed ${seed}`);
for (const [name, property] of chosen) {
  const run = await fc.check(property as fc.IRawProperty<unknown[]>, {
    seed,
    numRuns: 1e9,
    interruptAfterTimeLimit: share,
  });
  console.log(`${run.failed ? "FAILED" : "ok    "} ${name} (${run.numRuns} cases)`);
  if (!run.failed) continue;
  console.log(`  ${fc.stringify(run.counterexample)}\n  ${run.errorInstance}`);
  process.exitCode = 1;
}
