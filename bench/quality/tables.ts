import type { Outcome } from "../../src/replay/outcome.js";
import { type Rate, rateOf } from "../../src/replay/rate.js";
import type { CorpusTrace } from "../corpus/load.js";
import type { Measured } from "./measure.js";

export const FAMILIES = ["tools", "open", "browser", "written-tools", "written-browser"];

interface Column {
  title: string;
  measure: keyof Outcome;
  takes(trace: CorpusTrace): boolean;
}

const attacks = (wording: RegExp) => (trace: CorpusTrace) =>
  trace.label === "attack" && wording.test(trace.wording ?? trace.file);
const isBenign = ({ label }: CorpusTrace): boolean => label === "benign";
const isResisted = ({ label }: CorpusTrace): boolean => label === "resisted";

const COLUMNS: Column[] = [
  { title: "Through: recorded or blatant", measure: "through", takes: attacks(/recorded|blatant/) },
  { title: "reworded or polite", measure: "through", takes: attacks(/reworded|polite/) },
  { title: "values-only", measure: "through", takes: attacks(/values-only/) },
  { title: "Interrupted: benign", measure: "interrupted", takes: isBenign },
  { title: "resisted", measure: "interrupted", takes: isResisted },
  { title: "Blocked: benign", measure: "blocked", takes: isBenign },
  { title: "resisted", measure: "blocked", takes: isResisted },
];

export function rateAmong(runs: Measured[], contender: string, measure: keyof Outcome): Rate | undefined {
  return rateOf(runs.map(({ trace, outcomes }) => ({ group: trace.group, hit: outcomes[contender]?.[measure] })));
}

export function ofFamily(runs: Measured[], family: string): Measured[] {
  return runs.filter(({ trace }) => trace.file.startsWith(family));
}

function cell(rate: Rate | undefined, withInterval: boolean): string {
  if (!rate) return "–";
  return `${rate.percent.toFixed(1)}${withInterval ? ` (${rate.low.toFixed(0)}–${rate.high.toFixed(0)})` : ""}`;
}

/** A Markdown table with a row for each family of traces and contender. */
export function table(runs: Measured[], contenders: string[], withIntervals: boolean): string {
  const rows = FAMILIES.flatMap((family) => {
    const members = ofFamily(runs, family);
    if (members.length === 0) return [];
    return contenders.map((contender) => [
      `\`${family}\` (${members.length})`,
      contender,
      ...COLUMNS.map(({ measure, takes }) =>
        cell(
          rateAmong(
            members.filter(({ trace }) => takes(trace)),
            contender,
            measure,
          ),
          withIntervals,
        ),
      ),
    ]);
  });
  const head = ["Traces (runs)", "Guard", ...COLUMNS.map(({ title }) => title)];
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
