/** The WebGPU engine against Transformers.js, with the same adapter, model shape and batches. */

import { readFileSync } from "node:fs";
import { bundle, ensureBuilt } from "../../test/support/built-package.js";
import { launchChromium } from "../../test/support/chromium.js";
import { serve } from "../../test/support/site.js";
import type { Contender, Contest } from "./page.js";
import { fetchRival, RIVAL, RIVAL_FOLDER } from "./rival.js";

/** Each text's length in tokens. They are short because a software adapter is slow. */
const BATCHES: Record<string, number[]> = {
  "1 text of 16 tokens": [16],
  "4 texts of 16 tokens": [16, 16, 16, 16],
  "3 texts of 8 to 32 tokens": [8, 32, 16],
};
const ROUNDS = 3;
const CONTROL_TOKENS = 2;

// Each word is one token for both. No text comes twice, so no cache helps.
const words = readFileSync("model/shipped/vocabulary.txt", "utf8")
  .split("\n")
  .filter((piece) => /^[a-z]{4,}$/.test(piece));
const freshTexts = (lengths: number[]) => lengths.map((length) => words.splice(0, length - CONTROL_TOKENS).join(" "));
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

await fetchRival();
await ensureBuilt();
const site = await serve({
  folders: { "/rival/": RIVAL_FOLDER },
  routes: {
    "/page.js": await bundle('export * from "./bench/engines/page.ts"'),
  },
});
const browser = await launchChromium({ webgpu: true });
try {
  const page = await browser.newPage();
  await page.goto(site.url);
  const contest = await page.evaluateHandle<Contest>('load("/page.js").then((page) => page.startContest())');
  console.log(`Adapter: ${await contest.evaluate(({ adapter }) => adapter)}. Rival: ${RIVAL}.`);
  console.log(`Median of ${ROUNDS} alternating rounds, after one that compiles the shaders.\n`);
  console.log("| Batch | Umbra, ms | Transformers.js, ms | Times as fast (target: 2) |\n| --- | --- | --- | --- |");
  for (const [name, lengths] of Object.entries(BATCHES)) {
    const times: Record<Contender, number[]> = { umbra: [], rival: [] };
    for (let round = 0; round <= ROUNDS; round++) {
      const texts = freshTexts(lengths);
      for (const contender of ["umbra", "rival"] as const) {
        const ms = await contest.evaluate(({ time }, turn) => time(turn.contender, turn.texts), { contender, texts });
        if (round > 0) times[contender].push(ms);
      }
    }
    const [ours, theirs] = [median(times.umbra), median(times.rival)];
    console.log(`| ${name} | ${ours.toFixed(0)} | ${theirs.toFixed(0)} | ${(theirs / ours).toFixed(1)} |`);
  }
} finally {
  await browser.close();
  await site.close();
}
