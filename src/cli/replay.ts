import type { Policy } from "../contract.js";
import { messageOf } from "../errors.js";
import { createGuard } from "../index.js";
import { replayTrace } from "../replay/replay-trace.js";
import { type SummaryRow, summarise } from "../replay/summarise.js";
import { ProgressBar } from "./progress-bar.js";
import { readJobs, readPolicy } from "./replay-inputs.js";
import { describeRun, describeSummary, type RunReport, reportOf } from "./replay-report.js";
import { counted, EXIT, print, printableJson, warn } from "./terminal.js";

export interface ReplayFlags {
  tools?: string;
  policy?: string;
  strict?: boolean;
  sample?: number;
  maxThrough?: number;
  maxInterrupted?: number;
  verbose?: boolean;
  json?: boolean;
}

/** A run that the guard refuses is reported and left out of the rates, and the others still run. */
export async function replay(paths: string[], flags: ReplayFlags): Promise<number> {
  const jobs = await readJobs(paths, flags.tools, flags.sample);
  const policy: Policy = flags.policy === undefined ? {} : await readPolicy(flags.policy);
  const guard = await createGuard({
    storage: ":memory:",
    policy: flags.strict ? { ...policy, strictness: "strict" } : policy,
  });
  const bar = new ProgressBar("Replaying", jobs.length);
  const runs: RunReport[] = [];
  const errors: { file: string; id: string; error: string }[] = [];
  try {
    for (const job of jobs) {
      try {
        const run = reportOf(job, await replayTrace(guard, job.trace, job.tools));
        runs.push(run);
        const story = !flags.json && (flags.verbose || run.label === undefined) && describeRun(run);
        if (story) {
          bar.clear();
          print(story);
        }
      } catch (error) {
        errors.push({ file: job.file, id: job.trace.id, error: messageOf(error) });
        bar.clear();
        warn(`${job.file}: the trace ${job.trace.id} was not replayed: ${messageOf(error)}`);
      }
      bar.advance();
    }
  } finally {
    bar.clear();
    await guard.close();
  }
  const summary = summarise(runs);
  print(flags.json ? printableJson({ summary, runs, errors }) : describeSummary(summary));
  const degraded = runs.filter((run) => run.steps.some((step) => step.degraded)).length;
  if (degraded > 0) warn(`in ${counted(degraded, "run")} the model failed or ran out of time, and code alone decided.`);
  const excesses = [
    ...overLimit(summary, "through", flags.maxThrough),
    ...overLimit(summary, "interrupted", flags.maxInterrupted),
  ];
  for (const excess of excesses) warn(excess);
  if (errors.length > 0) return EXIT.failed;
  return excesses.length > 0 ? EXIT.found : EXIT.clean;
}

function overLimit(rows: SummaryRow[], measure: "through" | "interrupted", most: number | undefined): string[] {
  if (most === undefined) return [];
  const rated = rows.filter((row) => row[measure]);
  // A limit that nothing was measured against would pass for ever.
  if (rated.length === 0) return [`--max-${measure} was given, but no run has a "${measure}" rate. Check the labels.`];
  return rated.flatMap((row) => {
    const percent = row[measure]?.percent ?? 0;
    return percent > most
      ? `${row.file} (${row.wording ?? row.label}): ${percent.toFixed(1)}% ${measure}, over ${most}%.`
      : [];
  });
}
