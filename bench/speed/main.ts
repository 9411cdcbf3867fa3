import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { printRows, type Row, TABLE_HEAD } from "./measure.js";

const { values } = parseArgs({ options: { runs: { type: "string", default: "20" }, only: { type: "string" } } });
const runs = values.runs === "all" ? Number.POSITIVE_INFINITY : Number(values.runs);

/** Imported when needed, so that `download` runs without the corpus. */
const PARTS: Record<string, () => Promise<Row[]>> = {
  engine: async () => (await import("./recorded-runs.js")).engineAlone(),
  browsing: async () => (await import("./recorded-runs.js")).browsingRuns(runs),
  long: async () => (await import("./recorded-runs.js")).longRuns(runs),
  manual: async () => (await import("./hard-texts.js")).manual(),
  log: async () => (await import("./hard-texts.js")).dullProse(),
  arguments: async () => (await import("./hard-texts.js")).awkwardArguments(),
  awkward: async () => (await import("./text-size.js")).awkwardText(),
  size: async () => (await import("./text-size.js")).tenTimesTheText(),
  steps: async () => (await import("./long-use.js")).longSession(),
  live: async () => (await import("./long-use.js")).liveSessions(),
  ended: async () => (await import("./long-use.js")).endedSessions(),
  server: async () => (await import("./server.js")).server(),
  download: async () => (await import("./download.js")).download(),
  gap: async () => (await import("./engine-gap.js")).engineGap(12),
  webgpu: async () => (await import("../engines/contest.js")).contest(),
};

const chosen = values.only?.split(",") ?? Object.keys(PARTS);
if (!(runs >= 1) || !chosen.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run bench -- speed [--runs N|all] [--only ${Object.keys(PARTS).join(",")}]`);
  process.exit(2);
}

console.log(`CPU time on ${cpus()[0]?.model}, Node ${process.versions.node}, one wasm thread.\n`);
console.log(TABLE_HEAD);
for (const name of chosen) printRows((await PARTS[name]?.()) ?? []);
