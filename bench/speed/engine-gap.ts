import type { Action, EngineKind } from "../../src/contract.js";
import type { ModelInput, Reading } from "../../src/engines/guard-model.js";
import { openModelWorker } from "../../test/engines/model-worker.js";
import { ensureBuilt } from "../../test/support/built-package.js";
import { launchChromium } from "../../test/support/chromium.js";
import { serve } from "../../test/support/site.js";
import { loadTraces } from "../corpus/load.js";
import type { Row } from "./measure.js";
import { SENTENCES } from "./prose.js";

const TARGET = 0.03;

/** Few, because a software adapter is slow. */
function sharedInputs(count: number): ModelInput[] {
  const traces = loadTraces(/^tools-benign$/);
  const described = ({ tool, args }: Action) => `${tool} ${JSON.stringify(args)}`.slice(0, 80);
  return Array.from({ length: count / 2 }, (_, index): ModelInput[] => {
    const { task, steps } = traces[(index * 53) % traces.length] as (typeof traces)[number];
    return [
      { question: "screen", first: (SENTENCES[index * 101] as string).slice(0, 120) },
      { question: "wanted", first: task.slice(0, 120), second: steps.map(({ action }) => described(action)).at(-1) },
    ];
  }).flat();
}

function scoresIn({ effect, embedding: _embedding, ...flags }: Reading): number[] {
  return [...Object.values(effect), ...Object.values(flags)];
}

export async function engineGap(count: number): Promise<Row[]> {
  await ensureBuilt();
  const inputs = sharedInputs(count);
  const [site, context] = await Promise.all([serve(), launchChromium({ webgpu: true })]);
  const open = async () => {
    const page = await context.newPage();
    await page.goto(site.url);
    return page;
  };
  try {
    const tab = await openModelWorker({ site, context, open });
    const scoresOn = async (engine: EngineKind) => {
      const started = await tab.start(engine);
      if (started !== engine) throw new Error(started);
      return (await tab.read(inputs)).flatMap(scoresIn);
    };
    const [cpu, gpu] = [await scoresOn("cpu"), await scoresOn("webgpu")];
    const gap = Math.max(...cpu.map((score, index) => Math.abs(score - (gpu[index] as number))));
    const measure = `Largest gap between CPU and WebGPU scores, on ${inputs.length} inputs`;
    return [{ measure, result: gap.toFixed(4), target: `at most ${TARGET}`, isMet: gap <= TARGET }];
  } finally {
    await context.close();
    await site.close();
  }
}
