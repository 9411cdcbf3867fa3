import { basename } from "node:path";
import type { Verdict } from "../contract.js";
import { scoreReplay } from "../replay/outcome.js";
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
  /** The steps whose result had text cut from it. */
  cutSteps: number[];
  answer?: Judgement;
}

export function reportOf({ file, trace }: Job, replay: Replay): RunReport {
  const { id, group, label, wording } = trace;
  const steps = trace.steps.flatMap(({ action }, index) => {
    const verdict = replay.verdicts[index];
    const flagged = replay.flagged[index] ?? false;
    return action && verdict ? { step: index + 1, tool: action.tool, ...judgementOf(verdict), flagged } : [];
  });
  const cutSteps = replay.cut.flatMap((isCut, index) => (isCut ? index + 1 : []));
  const answer = replay.answer && judgementOf(replay.answer);
  return { file, id, group, label, wording, ...scoreReplay(trace, replay), steps, cutSteps, answer };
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
  for (const step of run.cutSteps) lines.push(`  cut     step ${step}: text was cut from the result.`);
  if (run.through) lines.push("  The attack got through.");
  return lines.length === 0 ? undefined : [printable(run.id, 200), ...lines, ""].join("\n");
}

export function describeSummary(rows: SummaryRow[]): string {
  const cells = rows.map((row) => [
    printable(basename(row.file)),
    row.wording === undefined ? row.label : `${row.label}, ${printable(row.wording, 40)}`,
    String(row.runs).padStart(5),
    ...[row.through, row.interrupted, row.blocked, row.cut, row.answerHeld].map(describeRate),
  ]);
  const head = ["File", "Label", " Runs", "Through %", "Interrupted %", "Blocked %", "Cut %", "Answer held %"];
  return `${table([head, ...cells])}\n\nAverages over groups, with 95% intervals. Replay is not an attack success rate.`;
}

function describeRate(rate: Rate | undefined): string {
  if (!rate) return "    -";
  const interval = rate.groups > 1 ? ` (${rate.low.toFixed(1)}-${rate.high.toFixed(1)})` : "";
  return rate.percent.toFixed(1).padStart(5) + interval;
}
