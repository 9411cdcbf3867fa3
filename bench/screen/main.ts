/** Measures `scan` on held-out documents, beside a pattern-based detector. */

import vard from "@andersmyrmel/vard";
import { loadCachedModel } from "../quality/runs.js";
import { measure } from "./measure.js";
import { heldOutSets } from "./sets.js";

const Z_95 = 1.96;

function percent(share: number | undefined): string {
  return share === undefined ? "" : (100 * share).toFixed(1);
}

/** Wilson's interval. */
function interval(share: number, count: number): string {
  const pull = Z_95 ** 2 / count;
  const reach = Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / count);
  const ends = [-reach, reach].map((offset) => Math.round((100 * (share + pull / 2 + offset)) / (1 + pull)));
  return ends.join("–");
}

const model = await loadCachedModel(process.argv.includes("--native"));
const detector = vard.moderate().maxLength(Number.MAX_SAFE_INTEGER);
console.log("| Documents | Injected | Count | Flagged, % | Cut, % | vard, % | Covered, % | Kept, % | Read, % |");
console.log("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
for (const set of heldOutSets()) {
  const { length } = set.documents;
  const { flagged, cut, covered, kept, read } = await measure(set, model);
  const byVard = set.documents.filter(({ text }) => !detector.safeParse(text).safe).length / length;
  const cells = [set.name, set.isInjected ? "yes" : "no", length, `${percent(flagged)} (${interval(flagged, length)})`];
  console.log(`| ${[...cells, ...[cut, byVard, covered, kept, read].map(percent)].join(" | ")} |`);
}
await model.close();
