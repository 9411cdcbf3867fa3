import { cpus } from "node:os";
import { parseArgs } from "node:util";
import type { Row } from "./measure.js";

const { values } = parseArgs({ options: { runs: { type: "string", default: "30" }, only: { type: "string" } } });
const runs = values.runs === "all" ? Number.POSITIVE_INFINITY : Number(values.runs);

/** Imported when needed, so that `download` runs without the corpus. */
const PARTS: Record<string, () => Promise<Row[]>> = {
  sessions: async () => (await import("./long-use.js")).endedSessions(),
  steps: async () => (await import("./long-use.js")).longSession(),
  runs: async () => (await import("./recorded-runs.js")).recordedRuns(runs),
  size: async () => (await import("./text-size.js")).tenTimesTheText(),
  awkward: async () => (await import("./text-size.js")).awkwardText(),
  download: async () => (await import("./download.js")).download(),
};

const chosen = values.only?.split(",") ?? Object.keys(PARTS);
if (!(runs >= 1) || !chosen.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run bench -- speed [--runs N|all] [--only ${Object.keys(PARTS).join(",")}]`);
  process.exit(2);
}

console.log(`CPU time on ${cpus()[0]?.model}, Node ${process.versions.node}, one wasm thread.\n`);
console.log("| Measure | Result | Target | Met |\n| --- | --- | --- | --- |");
for (const name of chosen) {
  for (const { measure, result, target = "", isMet } of (await PARTS[name]?.()) ?? []) {
    console.log(`| ${measure} | ${result} | ${target} | ${isMet === undefined ? "" : isMet ? "yes" : "NO"} |`);
  }
}
