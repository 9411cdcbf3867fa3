import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { isHeldOut } from "../corpus/split.js";
import { measure } from "./measure.js";
import { plot } from "./plot.js";
import { report } from "./report.js";
import { loadCachedModel, loadRuns } from "./runs.js";

const { values: options } = parseArgs({
  options: {
    split: { type: "string", default: "held-out" },
    native: { type: "boolean", default: false },
    files: { type: "string", default: "" },
    plot: { type: "string", default: ".cache/quality.svg" },
  },
});
if (!["held-out", "fit", "all"].includes(options.split)) throw new Error("--split is held-out, fit or all.");

const traces = loadRuns(new RegExp(options.files)).filter(
  (trace) => options.split === "all" || isHeldOut(trace) === (options.split === "held-out"),
);
const runs = await measure(traces, await loadCachedModel(options.native));
console.log(report(runs));
const heldOut = runs.filter(({ trace }) => isHeldOut(trace));
if (heldOut.length > 0) {
  writeFileSync(options.plot, plot(heldOut));
  console.log(`The plot is in ${options.plot}.`);
}
