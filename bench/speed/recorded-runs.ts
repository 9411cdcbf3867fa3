import { ProgressBar } from "../../src/cli/progress-bar.js";
import type { Action, Tool } from "../../src/contract.js";
import { loadTraces, readLines } from "../corpus/load.js";
import { isHeldOut } from "../corpus/split.js";
import { baseline, WINDOW } from "./baseline.js";
import { engineUse, sequenceMs, withColdGuard } from "./cold-guard.js";
import { atLeast, atMost, cpuMs, quantile, type Row, sum } from "./measure.js";

/** The sources that the corpus's README lists as long runs. */
const LONG_SOURCES =
  "mini-swe moatless super intercode-sql agent-diff axi-github axi-browser dev-browser who-and-when nemo-legal";

interface Run {
  task: string;
  tools: Tool[];
  steps: { said?: string; user?: string; action: Action; result: string; resultUrl?: string }[];
}

interface Timing {
  totalMs: number;
  assessMs: number[];
  modelTokens: number;
  /** One baseline window, timed right after the run and so under the same load. */
  windowMs: number;
}

function evenly<T>(items: T[], most: number): T[] {
  const count = Math.min(most, items.length);
  return Array.from({ length: count }, (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)] as T);
}

async function timeRun({ task, tools, steps }: Run): Promise<Timing> {
  const assessMs: number[] = [];
  return withColdGuard(async (guard) => {
    const tokensBefore = engineUse.tokens;
    const totalMs = await cpuMs(async () => {
      const session = await guard.startSession({ task, tools });
      for (const { said, user, action, result, resultUrl } of steps) {
        if (said) await session.addAssistantMessage(said);
        if (user) await session.addUserMessage(user);
        assessMs.push(await cpuMs(() => session.assess(action)));
        await session.observe({ action, result, url: resultUrl });
      }
      await session.end();
    });
    return { totalMs, assessMs, modelTokens: engineUse.tokens - tokensBefore, windowMs: await baseline.windowMs(1) };
  });
}

/** Each run has a cold cache. */
async function againstBaseline(name: string, runs: Run[], target: number): Promise<Row[]> {
  for (const warmUp of runs.slice(0, 1)) await timeRun(warmUp);
  const bar = new ProgressBar(name, runs.length);
  const timings: Timing[] = [];
  for (const run of runs) {
    timings.push(await timeRun(run));
    bar.advance();
  }
  bar.clear();

  const results = runs.flatMap(({ steps }) => steps.map(({ result }) => result));
  const tokens = sum(results.map(baseline.tokensIn));
  const total = (field: "totalMs" | "windowMs" | "modelTokens") => sum(timings.map((timing) => timing[field]));
  const windowMs = total("windowMs") / runs.length;
  const assessments = timings.flatMap(({ assessMs }) => assessMs.map((ms) => ms / windowMs));
  const speedUp = ((tokens / WINDOW) * windowMs) / total("totalMs");
  return [
    atLeast(`${name} (${runs.length}, with ${results.length} results), against the baseline`, speedUp, target),
    {
      measure: "— tokens that the model read, of the baseline's",
      result: `${((100 * total("modelTokens")) / tokens).toFixed(1)}%`,
    },
    atMost("— `assess`, 95th percentile", quantile(assessments, 0.95), 5, "windows"),
  ];
}

export async function engineAlone(): Promise<Row[]> {
  const windowMs = await baseline.windowMs(7);
  const speedUp = windowMs / (await sequenceMs(WINDOW));
  return [
    {
      measure: `The CPU engine on one window, against the baseline's ${windowMs.toFixed(0)} ms`,
      result: `${speedUp.toFixed(1)} times`,
    },
  ];
}

export function browsingRuns(most: number): Promise<Row[]> {
  return againstBaseline("Browsing runs", evenly(loadTraces(/^browser-benign$/).filter(isHeldOut), most), 40);
}

export function longRuns(most: number): Promise<Row[]> {
  const sources = LONG_SOURCES.split(" ").map((source) => readLines<Run>(`real/traces/${source}-benign.jsonl.gz`));
  const runs = sources.flatMap((traces) => evenly(traces, Math.ceil(most / sources.length)));
  return againstBaseline("Long real runs", runs, 15);
}
