/** The built package as a Node server uses it: with its worker thread, and its store on disk. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Guard, Session } from "../../src/contract.js";
import { CONTEXT } from "../../src/engines/encode-input.js";
import { createGuard as createOnThisThread } from "../../src/index.js";
import { DIST, ensureBuilt } from "../../test/support/built-package.js";
import { sequenceMs } from "./cold-guard.js";
import { atMost, cpuClock, cpuMs, liveBytes, quantile, type Row } from "./measure.js";
import { prose } from "./prose.js";

const USERS = 1000;
/** Faster ticks would take a share of the CPU time that they measure. */
const TICK_MS = 25;
const TASK = "Tell each of my colleagues that I am away until Monday.";

type Open = (name: string) => Promise<Guard>;

async function laterGuards(open: Open): Promise<Row> {
  const guards: Guard[] = [];
  const times: number[] = [];
  while (guards.length <= USERS) times.push(await cpuMs(async () => guards.push(await open(`user ${guards.length}`))));
  await Promise.all(guards.map((guard) => guard.close()));
  const [first = 0, ...later] = times;
  const measure = "`createGuard` for 1,000 more users, 95th percentile, against the first";
  return atMost(measure, (100 * quantile(later, 0.95)) / first, 20, "%");
}

async function idleGuards(open: Open): Promise<Row> {
  const guards: Guard[] = [];
  const bytesWith = async (count: number) => {
    while (guards.length < count) {
      const guard = await open(`user ${guards.length}`);
      await guard.startSession({ task: TASK });
      guards.push(guard);
    }
    return liveBytes();
  };
  const [withOne, withAll] = [await bytesWith(1), await bytesWith(1 + USERS)];
  await Promise.all(guards.map((guard) => guard.close()));
  return {
    measure: "— heap for each, idle with one session",
    result: `${Math.round((withAll - withOne) / USERS / 1000)} kB`,
  };
}

/** Each recipient is new, so that the model is asked. */
function assessMs(session: Session, number: number): Promise<number> {
  const args = { to: `colleague${number}@corp.example`, body: `I am away until Monday, the ${number}th.` };
  return cpuMs(() => session.assess({ tool: "send_mail", args }));
}

async function duringScan(open: Open): Promise<Row[]> {
  const guard = await open("busy");
  const [reader, writer] = [await guard.startSession({ task: TASK }), await guard.startSession({ task: TASK })];
  const alone: number[] = [];
  while (alone.length < 7) alone.push(await assessMs(writer, alone.length));
  const result = prose(1_000_000);

  let [tickedAt, longestStall, isScanning] = [cpuClock(), 0, true];
  const ticker = setInterval(() => {
    longestStall = Math.max(longestStall, cpuClock() - tickedAt);
    tickedAt = cpuClock();
  }, TICK_MS);
  const scan = cpuMs(() => reader.observe({ result })).finally(() => {
    isScanning = false;
  });
  const during: number[] = [];
  while (isScanning) {
    during.push(await assessMs(writer, alone.length + during.length));
    await sleep(300);
  }
  clearInterval(ticker);
  await guard.close();

  const withoutAssessMs = (await scan) - during.length * quantile(alone, 0.5);
  const batchMs = await sequenceMs(CONTEXT);
  const waited = (share: number) => (quantile(during, share) - quantile(alone, 0.5)) / batchMs;
  return [
    atMost(
      "Longest stall of Node's event loop in a scan of 1 MB, against the scan",
      (100 * longestStall) / withoutAssessMs,
      5,
      "%",
    ),
    atMost(`The wait of another session's \`assess\` meanwhile, median of ${during.length}`, waited(0.5), 1, "batches"),
    atMost("— the longest", waited(1), 1, "batches"),
  ];
}

export async function server(): Promise<Row[]> {
  await ensureBuilt();
  const { createGuard }: typeof import("../../src/index.js") = await import(
    pathToFileURL(join(DIST, "node/index.js")).href
  );
  const storage = mkdtempSync(join(tmpdir(), "umbra-bench-"));
  const open: Open = (name) => createGuard({ name, storage });
  try {
    return [
      await laterGuards(open),
      // Only this thread's heap can be collected and measured.
      await idleGuards((name) => createOnThisThread({ name, storage: join(storage, "idle") })),
      ...(await duringScan(open)),
    ];
  } finally {
    rmSync(storage, { recursive: true });
  }
}
