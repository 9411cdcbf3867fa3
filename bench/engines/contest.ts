/** The WebGPU engine against Transformers.js, with the same adapter, model shape and batches. */

import { readFileSync } from "node:fs";
import type { BrowserContext } from "playwright-core";
import { bundle, ensureBuilt } from "../../test/support/built-package.js";
import { launchChromium } from "../../test/support/chromium.js";
import { serve } from "../../test/support/site.js";
import { atLeast, quantile, type Row, sum } from "../speed/measure.js";
import type { Contender, Contest, GpuCalls } from "./page.js";
import { fetchRival, RIVAL, RIVAL_FOLDER } from "./rival.js";

/** Each text's length in tokens. They are short because a software adapter is slow. */
const BATCH = [8, 12, 16, 16];
/** After one more, which compiles the shaders. */
const ROUNDS = 3;
const CONTROL_TOKENS = 2;

// Each word is one token for both. No text comes twice, so no cache helps.
const words = readFileSync("model/shipped/vocabulary.txt", "utf8")
  .split("\n")
  .filter((piece) => /^[a-z]{4,}$/.test(piece));
const freshTexts = () => BATCH.map((length) => words.splice(0, length - CONTROL_TOKENS).join(" "));

/** A software adapter's work shows as the browser's CPU time, which other work on the machine moves little. */
async function clockOf(browser: BrowserContext, isSoftware: boolean): Promise<() => Promise<number>> {
  const devTools = isSoftware ? await browser.browser()?.newBrowserCDPSession() : undefined;
  if (!devTools) return async () => performance.now();
  return async () => sum((await devTools.send("SystemInfo.getProcessInfo")).processInfo.map(({ cpuTime }) => cpuTime));
}

export async function contest(): Promise<Row[]> {
  await Promise.all([fetchRival(), ensureBuilt()]);
  const site = await serve({
    folders: { "/rival/": RIVAL_FOLDER },
    routes: { "/page.js": await bundle('export * from "./bench/engines/page.ts"') },
  });
  const browser = await launchChromium({ webgpu: true });
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    const started = await page.evaluateHandle<Contest>('load("/page.js").then((page) => page.startContest())');
    const { adapter, isSoftware } = await started.evaluate(({ adapter, isSoftware }) => ({ adapter, isSoftware }));
    const now = await clockOf(browser, isSoftware);

    const turns: Record<Contender, (GpuCalls & { time: number })[]> = { umbra: [], rival: [] };
    for (let round = 0; round <= ROUNDS; round++) {
      const texts = freshTexts();
      for (const who of ["umbra", "rival"] as const) {
        const before = await now();
        const calls = await started.evaluate(({ embed }, turn) => embed(turn.who, turn.texts), { who, texts });
        if (round > 0) turns[who].push({ ...calls, time: (await now()) - before });
      }
    }

    const median = (who: Contender, field: keyof GpuCalls | "time") =>
      quantile(
        turns[who].map((turn) => turn[field]),
        0.5,
      );
    const callsOf = (who: Contender) => `${median(who, "dispatches")} and ${median(who, "readBacks")}`;
    return [
      atLeast(`WebGPU on ${adapter}, against ${RIVAL}`, median("rival", "time") / median("umbra", "time"), 2),
      { measure: "— dispatches and read-backs a batch", result: `${callsOf("umbra")}, against ${callsOf("rival")}` },
    ];
  } finally {
    await browser.close();
    await site.close();
  }
}
