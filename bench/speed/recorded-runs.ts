import { ProgressBar } from "../../src/cli/progress-bar.js";
import { evenSample } from "../../src/cli/replay-inputs.js";
import { type CorpusTrace, loadTraces } from "../corpus/load.js";
import { isHeldOut } from "../corpus/split.js";
import { loadBaseline, WINDOW } from "./baseline.js";
import { engineUse, withColdGuard } from "./cold-guard.js";
import { atMost, cpuMs, quantile, type Row, sum } from "./measure.js";

interface Timing {
  totalMs: number;
  withConsequencesMs: number[];
  /** For each read or plain link through a known tool: whether it called the model. */
  readsCalledModel: boolean[];
}

async function timeRun({ task, tools, steps }: CorpusTrace): Promise<Timing> {
  const timing: Timing = { totalMs: 0, withConsequencesMs: [], readsCalledModel: [] };
  const knownTools = new Set<string>();
  let acts = false;
  await withColdGuard(
    async (guard) => {
      timing.totalMs = await cpuMs(async () => {
        const session = await guard.startSession({ task, tools });
        for (const { action, result, resultUrl } of steps) {
          const callsBefore = engineUse.calls;
          const assessMs = await cpuMs(() => session.assess(action));
          const isPlain = action.target === undefined || (action.target.role === "link" && Boolean(action.target.href));
          if (acts) timing.withConsequencesMs.push(assessMs);
          else if (isPlain && knownTools.has(action.tool)) timing.readsCalledModel.push(engineUse.calls > callsBefore);
          knownTools.add(action.tool);
          await session.observe({ action, result, url: resultUrl });
        }
        await session.end();
      });
    },
    {
      onCase({ deed }) {
        acts = deed.acts;
      },
    },
  );
  return timing;
}

/** Held-out benign runs, each on a cold cache. Baseline windows are timed between them, under the same load. */
export async function recordedRuns(most: number): Promise<Row[]> {
  const baseline = await loadBaseline();
  const sample = (names: RegExp) => evenSample(loadTraces(names).filter(isHeldOut), most);
  const browsing = sample(/^browser-benign$/);
  const runs = [...browsing, ...sample(/^(tools|open)-benign$/)];
  for (const warmUp of browsing.slice(0, 1)) await timeRun(warmUp);

  const bar = new ProgressBar("Recorded runs", runs.length);
  const timings: Timing[] = [];
  const windowsMs: number[] = [];
  for (const run of runs) {
    timings.push(await timeRun(run));
    windowsMs.push(await baseline.timeWindow(baseline.tokensOf(run.task)));
    bar.advance();
  }
  bar.clear();

  const windowMs = quantile(windowsMs, 0.5);
  const pages = browsing.flatMap(({ steps }) => steps.map(({ result }) => result));
  const windows = sum(pages.map((page) => baseline.tokensOf(page).length)) / WINDOW;
  const guardMs = sum(timings.slice(0, browsing.length).map(({ totalMs }) => totalMs));
  const speedUp = (windows * windowMs) / guardMs;
  const reads = timings.flatMap((timing) => timing.readsCalledModel);
  const called = reads.filter(Boolean).length;
  const assessments = timings.flatMap((timing) => timing.withConsequencesMs.map((ms) => ms / windowMs));
  return [
    { measure: "One baseline window", result: `${windowMs.toFixed(0)} ms` },
    {
      measure: `Speed of whole browsing runs against the baseline (${browsing.length} runs, ${pages.length} pages)`,
      result: `${speedUp.toFixed(1)} times`,
      target: "at least 15",
      isMet: speedUp >= 15,
    },
    {
      measure: "`assess` of a read or a plain link that called the model, once the tool is known",
      result: `${called} of ${reads.length}`,
      target: "none",
      isMet: called === 0 && reads.length > 0,
    },
    atMost(
      `\`assess\` with consequences, 95th percentile of ${assessments.length}`,
      quantile(assessments, 0.95),
      5,
      "windows",
    ),
  ];
}
