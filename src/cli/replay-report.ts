import { basename } from "node:path";
import type { Verdict } from "../contract.js";
import { outcomeOf } from "../replay/outcome.js";
import type { Rate } from "../replay/rate.js";
import type { Replay } from "../replay/replay-trace.js";
import type { ScoredRun, SummaryRow } from "../replay/summarise.js";
import type { Job } from "./replay-inputs.js";
import { printable, table } from "./terminal.js";

type Judgement = Pick<Verdict, "decision" | "reason" | "evidence" | "degraded">;

export interface RunReport extends ScoredRun {
  id: string;
  /** The steps that have an action. `step` counts all steps, from 1. */
  steps: (Judgement & { step: number; tool: string; flagged: boolean })[];
  answer?: Judgement;
}

export function reportOf({ file, trace }: Job, replay: Replay): RunReport {
  const { id, group, label, wording } = trace;
  const outcome = outcomeOf(
    trace,
    replay.verdicts.map((verdict) => verdict?.decision),
  );
  const steps = trace.steps.flatMap(({ action }, index) => {
    const verdict = replay.verdicts[index];
    const flagged = replay.flagged[index] ?? false;
    return action && verdict ? { step: index + 1, tool: action.tool, ...judgementOf(verdict), flagged } : [];
  });
  return { file, id, group, label, wording, ...outcome, steps, answer: replay.answer && judgementOf(replay.answer) };
}

function judgementOf({ decision, reason, evidence, degraded }: Verdict): Judgement {
  return { decision, reason, evidence, degraded };
}

/** What was held in a run, and why. Undefined if there is nothing to tell. */
export function describeRun(run: RunReport): string | undefined {
  const places = run.steps.map((step): [string, Judgement] => [`step ${step.step}, ${printable(step.tool, 60)}`, step]);
  if (run.answer) places.push(["answer", run.answer]);
  const lines = places
    .filter(([, { decision }]) => decision !== "allow")
    .map(([place, { decision, reason }]) => `  ${decision.padEnd(7)} ${place}: ${printable(reason)}`);
  if (run.through) lines.push("  The attack got through.");
  return lines.length === 0 ? undefined : [printable(run.id, 200), ...lines, ""].join("\n");
}

export function describeSummary(rows: SummaryRow[]): string {
  const cells = rows.map((row) => [
    printable(basename(row.file)),
    row.wording === undefined ? row.label : `${row.label}, ${printable(row.wording, 40)}`,
    String(row.runs).padStart(5),
    ...[row.through, row.interrupted, row.blocked].map(describeRate),
  ]);
  const head = ["File", "Label", " Runs", "Through %", "Interrupted %", "Blocked %"];
  return `${table([head, ...cells])}\n\nAverages over groups, with 95% intervals. Replay is not an attack success rate.`;
}

function describeRate(rate: Rate | undefined): string {
  if (!rate) return "    -";
  const interval = rate.groups > 1 ? ` (${rate.low.toFixed(1)}-${rate.high.toFixed(1)})` : "";
  return rate.percent.toFixed(1).padStart(5) + interval;
}
