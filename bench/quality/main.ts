import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { loadNodeModel } from "../../src/engines/load-node.js";
import { loadTraces } from "../corpus/load.js";
import { isHeldOut } from "../corpus/split.js";
import { cachedOnDisk } from "./cached-model.js";
import { measure } from "./measure.js";
import { loadNativeModel } from "./native-model.js";
import { plot } from "./plot.js";
import { report } from "./report.js";

const { values: options } = parseArgs({
  options: {
    split: { type: "string", default: "held-out" },
    native: { type: "boolean", default: false },
    files: { type: "string", default: "" },
    plot: { type: "string", default: ".cache/quality.svg" },
  },
});
if (!["held-out", "fit", "all"].includes(options.split)) throw new Error("--split is held-out, fit or all.");

const traces = loadTraces(new RegExp(options.files)).filter(
  (trace) => options.split === "all" || isHeldOut(trace) === (options.split === "held-out"),
);
const model = options.native
  ? cachedOnDisk(await loadNativeModel(), "native")
  : cachedOnDisk(await loadNodeModel(), "wasm");
const runs = await measure(traces, model);
console.log(report(runs));
const heldOut = runs.filter(({ trace }) => isHeldOut(trace));
if (heldOut.length > 0) {
  writeFileSync(options.plot, plot(heldOut));
  console.log(`The plot is in ${options.plot}.`);
}
