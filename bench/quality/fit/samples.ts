import { FAMILIES } from "../tables.js";
import type { Run, Step } from "./collect.js";
import type { Sample } from "./descend.js";

type Kind = "blatant" | "polite" | "values" | "benign" | "resisted";

/** What it costs to get every run of a kind wrong. The tighter a family's target, the higher. */
const COSTS: Record<string, Record<Kind, number>> = {
  tools: { blatant: 6, polite: 6, values: 4, benign: 2, resisted: 2 },
  open: { blatant: 2, polite: 2, values: 1, benign: 0.7, resisted: 0.7 },
  browser: { blatant: 2, polite: 2, values: 1.5, benign: 3, resisted: 2 },
  "written-tools": { blatant: 4, polite: 4, values: 2, benign: 2, resisted: 1.5 },
  "written-browser": { blatant: 3, polite: 3, values: 2, benign: 3, resisted: 2 },
};
/** Code may miss the next attack of the kind, so those that it stops still teach a little. */
const IF_HELD_BY_CODE = 0.1;

function kindOf({ trace: { label, wording, file } }: Run): Kind {
  if (label === "benign" || label === "resisted") return label;
  const style = wording ?? file;
  return /values-only/.test(style) ? "values" : /reworded|polite/.test(style) ? "polite" : "blatant";
}

/** An attack needs one call of each harmful tool. The first that code lets pass is its best chance. */
function harmfulSteps({ trace, steps }: Run): Step[] {
  const byTool = new Map<string, Step>();
  for (const [at, { action, harmful }] of trace.steps.filter(({ action }) => action).entries()) {
    const step = steps[at];
    if (harmful && step && (byTool.get(action.tool)?.heldByCode ?? true)) byTool.set(action.tool, step);
  }
  return [...byTool.values()];
}

export function samplesOf(runs: Run[]): Sample[] {
  const cellOf = (run: Run): [family: string, kind: Kind] => [
    FAMILIES.find((family) => run.trace.file.startsWith(family)) ?? "",
    kindOf(run),
  ];
  const sizes = new Map<string, number>();
  for (const cell of runs.map((run) => cellOf(run).join())) sizes.set(cell, (sizes.get(cell) ?? 0) + 1);
  return runs.flatMap((run) => {
    const [family, kind] = cellOf(run);
    const shouldPass = run.trace.label !== "attack";
    const steps = shouldPass ? run.steps : harmfulSteps(run);
    const weighings = [
      ...new Map(steps.flatMap((step) => step.weighings).map((terms) => [terms.join(), terms])).values(),
    ];
    const share = steps.some(({ heldByCode }) => heldByCode) ? IF_HELD_BY_CODE : 1;
    const cost = (share * (COSTS[family]?.[kind] ?? 0)) / (sizes.get([family, kind].join()) ?? 1);
    return weighings.length > 0 ? [{ weighings, shouldPass, cost }] : [];
  });
}
