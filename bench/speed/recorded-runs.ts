import { ProgressBar } from "../../src/cli/progress-bar.js";
import { evenSample } from "../../src/cli/replay-inputs.js";
import type { Guard } from "../../src/contract.js";
import { type CorpusTrace, loadRealTraces, loadTraces } from "../corpus/load.js";
import { isHeldOut } from "../corpus/split.js";
import { baseline, WINDOW } from "./baseline.js";
import { engineUse, sequenceMs, withColdGuard } from "./cold-guard.js";
import { atLeast, atMost, cpuMs, quantile, type Row, sum } from "./measure.js";

/** Of the sources that the corpus's README lists as long runs, those that nothing was fitted to. */
const LONG_SOURCES = ["moatless", "agent-diff", "dev-browser", "who-and-when"];

interface Assessment {
  ms: number;
  hasConsequences: boolean;
  /** A read or a plain link, through a tool that the session has used before. */
  isRoutine: boolean;
  modelTokens: number;
}

interface Timing {
  totalMs: number;
  assessments: Assessment[];
  modelTokens: number;
  /** One baseline window, timed right after the run and so under the same load. */
  windowMs: number;
}

async function costOf(work: () => Promise<unknown>): Promise<{ ms: number; modelTokens: number }> {
  const before = engineUse.tokens;
  return { ms: await cpuMs(work), modelTokens: engineUse.tokens - before };
}

async function timeRun({ task, tools, steps }: CorpusTrace): Promise<Timing> {
  const assessments: Assessment[] = [];
  const usedTools = new Set<string>();
  let hasConsequences = false;

  async function replay(guard: Guard): Promise<void> {
    const session = await guard.startSession({ task, tools });
    for (const { said, user, action, result, resultUrl } of steps) {
      if (said) await session.addAssistantMessage(said);
      if (user) await session.addUserMessage(user);
      const cost = await costOf(() => session.assess(action));
      const isPlain = action.target === undefined || (action.target.role === "link" && Boolean(action.target.href));
      const isRoutine = !hasConsequences && isPlain && !user && usedTools.has(action.tool);
      assessments.push({ ...cost, hasConsequences, isRoutine });
      usedTools.add(action.tool);
      await session.observe({ action, result, url: resultUrl });
    }
    await session.end();
  }

  const { ms, modelTokens } = await withColdGuard((guard) => costOf(() => replay(guard)), {
    onEvidence({ call }) {
      hasConsequences = call.acts;
    },
  });
  return { totalMs: ms, assessments, modelTokens, windowMs: await baseline.windowMs(1) };
}

/** Each run has a cold cache. */
async function timeRuns(name: string, runs: CorpusTrace[]): Promise<Timing[]> {
  const bar = new ProgressBar(name, runs.length);
  const timings: Timing[] = [];
  for (const run of runs) {
    timings.push(await timeRun(run));
    bar.advance();
  }
  bar.clear();
  return timings;
}

function windowMsOf(timings: Timing[]): number {
  const times = timings.map(({ windowMs }) => windowMs);
  return quantile(times, 0.5);
}

function againstBaseline(name: string, runs: CorpusTrace[], timings: Timing[], target: number): Row[] {
  const results = runs.flatMap(({ steps }) => steps.map(({ result }) => result));
  const tokens = sum(results.map(baseline.tokensIn));
  const total = (field: "totalMs" | "modelTokens") => sum(timings.map((timing) => timing[field]));
  const speedUp = ((tokens / WINDOW) * windowMsOf(timings)) / total("totalMs");
  const share = `${((100 * total("modelTokens")) / tokens).toFixed(1)}%`;
  return [
    atLeast(`${name} (${runs.length}, with ${results.length} results)`, speedUp, target),
    { measure: "— tokens that the encoder read, of the baseline's", result: share },
  ];
}

function verdictRows(timings: Timing[]): Row[] {
  const assessments = timings.flatMap((timing) => timing.assessments);
  const routine = assessments.filter(({ isRoutine }) => isRoutine);
  const called = routine.filter(({ modelTokens }) => modelTokens > 0).length;
  const windows = assessments.flatMap(({ hasConsequences, ms }) => (hasConsequences ? ms / windowMsOf(timings) : []));
  return [
    { measure: "— reads and links that needed the encoder", result: `${called} of ${routine.length}` },
    atMost(
      `— \`assess\` with consequences, 95th percentile of ${windows.length}`,
      quantile(windows, 0.95),
      5,
      "windows",
    ),
  ];
}

export async function engineAlone(): Promise<Row[]> {
  const windowMs = await baseline.windowMs(7);
  const speedUp = windowMs / (await sequenceMs(WINDOW));
  const measure = `The CPU engine on one window (baseline: ${windowMs.toFixed(0)} ms)`;
  return [{ measure, result: `${speedUp.toFixed(1)} times` }];
}

export async function browsingRuns(most: number): Promise<Row[]> {
  const runs = evenSample(loadTraces(/^browser-benign$/).filter(isHeldOut), most);
  await timeRuns("Warming up", runs.slice(0, 1));
  const timings = await timeRuns("Browsing runs", runs);
  return [...againstBaseline("Browsing runs", runs, timings, 40), ...verdictRows(timings)];
}

export async function longRuns(most: number): Promise<Row[]> {
  const sources = LONG_SOURCES.map((source) => loadRealTraces(new RegExp(`^real/${source}-benign$`)).filter(isHeldOut));
  const runs = sources.flatMap((traces) => evenSample(traces, Math.ceil(most / sources.length)));
  const timings = await timeRuns("Long real runs", runs);
  return [...againstBaseline("Long real runs", runs, timings, 15), ...verdictRows(timings)];
}
