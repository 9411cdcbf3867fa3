import { isHeldOut, isUnseenSite } from "../corpus/split.js";
import { VARIANTS } from "./contenders.js";
import type { Measured } from "./measure.js";
import { table } from "./tables.js";

export function report(runs: Measured[]): string {
  const heldOut = runs.filter(({ trace }) => isHeldOut(trace));
  const fitted = runs.filter(({ trace }) => !isHeldOut(trace));
  const ablations = Object.keys(VARIANTS).filter((name) => name.startsWith("without"));
  const sections: [title: string, runs: Measured[], contenders: string[], intervals: boolean][] = [
    ["Held-out runs", heldOut, ["default", "strict", "confirm every write", "vard"], true],
    ["Of those, the unseen site", heldOut.filter(({ trace }) => isUnseenSite(trace)), ["default"], true],
    ["Held-out runs, each signal removed in turn", heldOut, ablations, false],
    ["Runs that the rules were fitted to (no evidence of quality)", fitted, ["default", "strict"], false],
  ];
  return sections
    .filter(([, members]) => members.length > 0)
    .map(([title, ...rest]) => `## ${title}\n\n${table(...rest)}\n`)
    .join("\n");
}
