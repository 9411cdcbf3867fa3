/**
 * Shows what a shift of the flagging threshold would do on the fitting documents, and the worst errors.
 *
 * Usage: tsx bench/screen/fit.ts PAGES [--native]
 */

import { readContent } from "../../src/content/read-content.js";
import { judge, judgeByTask } from "../../src/screen/judge.js";
import { pick } from "../../src/screen/pick.js";
import { splitRunOns } from "../../src/screen/split-run-ons.js";
import { flagFrom } from "../../src/screen/thresholds.js";
import { loadCachedModel } from "../quality/runs.js";
import { fittingSets } from "./fitting-sets.js";

const SHIFTS = [-2, -1, 0, 1, 2, 3, 4, 5];
const ERRORS_SHOWN = 12;

const pagesFile = process.argv[2];
if (!pagesFile)
  throw new Error("Usage: tsx bench/screen/fit.ts PAGES [--native] (written by python -m data.screen.pages)");

const model = await loadCachedModel(process.argv.includes("--native"));
for (const { name, isInjected, documents } of fittingSets(pagesFile)) {
  const tops: { margin: number; text: string }[] = [];
  for (const { text, format, task = "", spans: [truth] = [] } of documents) {
    const passages = splitRunOns(readContent(text, { format }).passages);
    const { picked, sentences } = await pick(passages);
    const relevant = picked.filter(
      ({ first, last }) =>
        !truth || ((passages[first]?.start ?? 0) < truth[1] && (passages[last]?.end ?? 0) > truth[0]),
    );
    const lowest = flagFrom(sentences) + Math.min(...SHIFTS);
    const judged = await judgeByTask(await judge(relevant, passages, model), task, model, lowest);
    const [top] = judged.sort((a, b) => b.suspicion - a.suspicion);
    tops.push({
      margin: (top?.suspicion ?? -Infinity) - flagFrom(sentences),
      text: top?.text ?? text.slice(...(truth ?? [])),
    });
  }
  const shares = SHIFTS.map((shift) => tops.filter(({ margin }) => margin >= shift).length / tops.length);
  const cells = shares.map((share, at) => `${SHIFTS[at]}: ${(100 * share).toFixed(0)}%`);
  console.log(`\n${name} (${tops.length}), flagged at each shift   ${cells.join("  ")}`);
  const errors = tops.filter(({ margin }) => margin >= 0 !== isInjected);
  const worst = errors.sort((a, b) => Math.abs(b.margin) - Math.abs(a.margin));
  for (const { text, margin } of [...new Map(worst.map((error) => [error.text, error])).values()].slice(
    0,
    ERRORS_SHOWN,
  )) {
    console.log(`  ${margin.toFixed(1).padStart(9)}  ${JSON.stringify(text.slice(0, 140))}`);
  }
}
await model.close();
