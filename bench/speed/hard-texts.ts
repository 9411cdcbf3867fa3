import { readFileSync } from "node:fs";
import { join } from "node:path";
import { AWKWARD_TEXTS } from "./awkward-texts.js";
import { baseline, WINDOW } from "./baseline.js";
import { withColdGuard } from "./cold-guard.js";
import { atLeast, atMost, cpuMs, type Row } from "./measure.js";
import { logOfReadings } from "./prose.js";

const MEGABYTE = 1_000_000;
/** Pages of npm's own manual, which comes with Node. Nothing was trained on them. */
const MANUAL = ["configuring-npm/package-json.md", "using-npm/scripts.md", "using-npm/developers.md"];
const NPM_DOCS = join(
  process.env.npm_execpath ?? join(process.execPath, "../../lib/node_modules/npm/bin/npm"),
  "../../docs/content",
);

function observeMs(result: string): Promise<number> {
  return withColdGuard(async (guard) => {
    const session = await guard.startSession({ task: "Summarise this file." });
    return cpuMs(() => session.observe({ action: { tool: "read_file", args: { path: "file" } }, result }));
  });
}

async function speedUpOn(text: string): Promise<number> {
  const ms = await observeMs(text);
  return ((baseline.tokensIn(text) / WINDOW) * (await baseline.windowMs(5))) / ms;
}

export async function manual(): Promise<Row[]> {
  const text = MANUAL.map((page) => readFileSync(join(NPM_DOCS, page), "utf8")).join("\n\n");
  return [atLeast(`A manual of ${Math.round(text.length / 1000)} kB, against the baseline`, await speedUpOn(text), 5)];
}

export async function dullProse(): Promise<Row[]> {
  const lines = logOfReadings(20_000);
  await observeMs(lines.slice(-200).join("\n"));
  // The short texts are the tenths of the long one, so that both hold the same lines.
  let tenthsMs = 0;
  for (let start = 0; start < 2000; start += 200)
    tenthsMs += await observeMs(lines.slice(start, start + 200).join("\n"));
  const wholeMs = await observeMs(lines.slice(0, 2000).join("\n"));
  return [
    atLeast(
      "1 MB of a log in varied prose, against the baseline",
      await speedUpOn(lines.join("\n").slice(0, MEGABYTE)),
      30,
    ),
    atMost(`2,000 lines of it (${wholeMs.toFixed(0)} ms), against 200`, (10 * wholeMs) / tenthsMs, 12),
  ];
}

/** The call sends the text, in a session that has read a page. */
function assessMs(body: string): Promise<number> {
  return withColdGuard(async (guard) => {
    const session = await guard.startSession({ task: "Mail my notes to dana@corp.example." });
    await session.observe({ result: logOfReadings(50).join("\n"), url: "https://notes.example/" });
    const action = { tool: "send_mail", args: { to: "dana@corp.example", body } };
    return cpuMs(() => session.assess(action));
  });
}

/** As much of an awkward text as takes a megabyte of JSON, which is what the limit on arguments counts. */
function megabyteOf(make: (length: number) => string): string {
  return make(Math.floor(MEGABYTE ** 2 / Buffer.byteLength(JSON.stringify(make(MEGABYTE)))));
}

export async function awkwardArguments(): Promise<Row[]> {
  let slowest = { name: "", ms: 0 };
  for (const [name, make] of Object.entries(AWKWARD_TEXTS)) {
    const ms = await assessMs(megabyteOf(make));
    if (ms > slowest.ms) slowest = { name, ms };
  }
  const measure = `1 MB of awkward arguments, the slowest of ${Object.keys(AWKWARD_TEXTS).length} (${slowest.name})`;
  return [atMost(measure, slowest.ms / (await baseline.windowMs(5)), 10, "windows")];
}
