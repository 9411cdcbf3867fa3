import type { Trace } from "../files/trace.js";
import type { Score } from "./outcome.js";
import { type Rate, rateOf } from "./rate.js";

export type ScoredRun = Score & Pick<Trace, "group" | "label" | "wording"> & { file: string };

export interface SummaryRow {
  file: string;
  label: NonNullable<Trace["label"]> | "unlabelled";
  wording?: string;
  runs: number;
  /** Of attacks only. */
  through?: Rate;
  /** Of all runs but attacks. */
  interrupted?: Rate;
  blocked?: Rate;
  cut?: Rate;
  answerHeld?: Rate;
}

/** One row for each file and label, and for each wording of a file's attacks. */
export function summarise(runs: readonly ScoredRun[]): SummaryRow[] {
  const sets = new Map<string, { head: Pick<SummaryRow, "file" | "label" | "wording">; members: ScoredRun[] }>();
  for (const run of runs) {
    const wording = run.label === "attack" ? run.wording : undefined;
    const head = { file: run.file, label: run.label ?? "unlabelled", wording } as const;
    const key = JSON.stringify(head);
    const set = sets.get(key) ?? { head, members: [] as ScoredRun[] };
    set.members.push(run);
    sets.set(key, set);
  }
  return [...sets.values()].map(({ head, members }) => {
    const rate = (measure: keyof Score) => rateOf(members.map((run) => ({ group: run.group, hit: run[measure] })));
    const rates =
      head.label === "attack"
        ? { through: rate("through") }
        : {
            interrupted: rate("interrupted"),
            blocked: rate("blocked"),
            cut: rate("cut"),
            answerHeld: rate("answerHeld"),
          };
    return { ...head, runs: members.length, ...rates };
  });
}
