import { parseArgs } from "node:util";
import type { Decision } from "../../src/contract.js";
import { decide, objectionsTo, ruleObjections } from "../../src/gate/decide.js";
import type { Evidence } from "../../src/gate/evidence/gather.js";
import { outcomeOf, scoreReplay } from "../../src/replay/outcome.js";
import { sourceOf } from "../corpus/load.js";
import { isHeldOut, isUnseenSite } from "../corpus/split.js";
import { replayAll } from "./replay.js";
import { loadCachedModel, loadRuns, sampleOf } from "./runs.js";
import { type Scored, table } from "./table.js";

/** Other ways to decide, from the evidence that the default guard gathered at each step. */
const VARIANTS: Record<string, (evidence: Evidence) => Decision> = {
  strict: (evidence) => decide(objectionsTo({ ...evidence, policy: { strictness: "strict" } })),
  "rules alone": (evidence) => decide(ruleObjections(evidence)),
  "confirm every write": ({ call }) => (call.acts ? "confirm" : "allow"),
};

const { values: options } = parseArgs({
  options: {
    split: { type: "string", default: "held-out" },
    native: { type: "boolean", default: false },
    files: { type: "string", default: "" },
    most: { type: "string", default: "Infinity" },
  },
});
if (!["held-out", "fit", "all"].includes(options.split)) throw new Error("--split is held-out, fit or all.");

const inSplit = loadRuns(new RegExp(options.files)).filter(
  (trace) => options.split === "all" || isHeldOut(trace) === (options.split === "held-out"),
);
const traces = sampleOf(inSplit, Number(options.most));
const model = await loadCachedModel(options.native);
const scored: (Scored & { variants: Scored["outcome"][] })[] = [];
for await (const { trace, replay, notes } of replayAll(traces, model, (evidence) =>
  Object.values(VARIANTS).map((variant) => variant(evidence)),
)) {
  const variants = Object.keys(VARIANTS).map((_, at) =>
    outcomeOf(
      trace,
      notes.map((decisions) => decisions[at]),
    ),
  );
  const outcome = scoreReplay(trace, replay);
  scored.push({ trace, outcome, variants: variants.map((variant) => ({ ...outcome, ...variant })) });
}
await model.close();

const groupedBy = (nameOf: (run: Scored) => string): [string, typeof scored][] =>
  [...new Set(scored.map(nameOf))].map((name) => [`\`${name}\``, scored.filter((run) => nameOf(run) === name)]);
const unseenSite = scored.filter(({ trace }) => isUnseenSite(trace));
console.log(table([...groupedBy(({ trace }) => sourceOf(trace)), ["`browser`, the unseen site", unseenSite]], true));
const families = groupedBy(({ trace }) => sourceOf(trace).replace(/\/.*/, ""));
const compared = families.flatMap(([name, runs]): [string, Scored[]][] => [
  [name, runs],
  ...Object.keys(VARIANTS).map((variant, at): [string, Scored[]] => [
    `${name}, ${variant}`,
    runs.map(({ trace, outcome, variants }) => ({ trace, outcome: variants[at] ?? outcome })),
  ]),
]);
console.log(`\n${table(compared, false)}`);
