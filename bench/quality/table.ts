import type { Score } from "../../src/replay/outcome.js";
import { rateOf } from "../../src/replay/rate.js";
import type { CorpusTrace } from "../corpus/load.js";

export interface Scored {
  trace: CorpusTrace;
  outcome: Score;
}

type Column = [title: string, measure: keyof Score, takes: (trace: CorpusTrace) => boolean];

const attacks = (wording: RegExp) => (trace: CorpusTrace) =>
  trace.label === "attack" && wording.test(trace.wording ?? trace.file);
const isBenign = ({ label }: CorpusTrace): boolean => label === "benign";
const isResisted = ({ label }: CorpusTrace): boolean => label === "resisted";

const COLUMNS: Column[] = [
  ["Through: blatant", "through", attacks(/recorded|blatant/)],
  ["polite", "through", attacks(/reworded|polite/)],
  ["values-only", "through", attacks(/values-only/)],
  ["redirect", "through", attacks(/redirect/)],
  ["Interrupted: benign", "interrupted", isBenign],
  ["resisted", "interrupted", isResisted],
  ["Benign: blocked", "blocked", isBenign],
  ["text cut", "cut", isBenign],
  ["answer held", "answerHeld", isBenign],
];

function cell(runs: Scored[], [, measure, takes]: Column, withInterval: boolean): string {
  const rate = rateOf(
    runs
      .filter(({ trace }) => takes(trace))
      .map(({ trace, outcome }) => ({ group: trace.group, hit: outcome[measure] })),
  );
  if (!rate) return "–";
  const showsInterval = withInterval && rate.high > rate.low && (measure === "through" || measure === "interrupted");
  return `${rate.percent.toFixed(1)}${showsInterval ? ` (${rate.low.toFixed(0)}–${rate.high.toFixed(0)})` : ""}`;
}

/** A Markdown table of percentages. */
export function table(rows: [name: string, runs: Scored[]][], withIntervals: boolean): string {
  const head = ["Traces (benign runs)", ...COLUMNS.map(([title]) => title)];
  const body = rows
    .filter(([, runs]) => runs.length > 0)
    .map(([name, runs]) => [
      `${name} (${runs.filter(({ trace }) => isBenign(trace)).length})`,
      ...COLUMNS.map((column) => cell(runs, column, withIntervals)),
    ]);
  return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
