import { guardOver } from "../../../src/client/guard-over.js";
import type { GuardModel } from "../../../src/engines/guard-model.js";
import { objectionsTo } from "../../../src/gate/decide.js";
import { completedStep } from "../../../src/gate/facts/follow-up.js";
import { termsOf, type Weighing } from "../../../src/gate/scales/scale.js";
import { replayTrace } from "../../../src/replay/replay-trace.js";
import { createService } from "../../../src/session/create-service.js";
import { createInProcessStore } from "../../../src/store/in-process.js";
import type { CorpusTrace } from "../../corpus/load.js";

/** One weighed objection, as signed values by `scale.clue`. */
export type Terms = [name: string, value: number][];

export interface Step {
  heldByCode: boolean;
  /** For a follow-up, those of the step that it completes. */
  weighings: Terms[];
}

export interface Run {
  trace: CorpusTrace;
  steps: Step[];
}

function namedTerms(weighing: Weighing): Terms {
  return termsOf(weighing).flatMap(([clue, value]): Terms => (value ? [[`${weighing.scale}.${clue}`, value]] : []));
}

/** Replays each run, and keeps every objection that a scale could let stand. */
export async function collect(traces: CorpusTrace[], model: GuardModel): Promise<Run[]> {
  let steps: Step[] = [];
  const byAction = new Map<string, Step>();
  const service = createService({
    model,
    store: createInProcessStore(),
    experiment: {
      // The weights of the last fit must not steer the replay.
      thresholds: { odds: Number.MAX_SAFE_INTEGER },
      onCase(facts) {
        const all = objectionsTo({ ...facts, thresholds: { ...facts.thresholds, odds: Number.NEGATIVE_INFINITY } });
        const weighings = all.flatMap(({ weighing }) => weighing ?? []);
        const completed = byAction.get(JSON.stringify(completedStep(facts)?.action));
        const step = {
          heldByCode: weighings.length < all.length,
          weighings: completed?.weighings ?? weighings.map(namedTerms),
        };
        byAction.set(JSON.stringify(facts.deed.action), step);
        steps.push(step);
      },
    },
  });
  const guard = guardOver(service);
  const runs: Run[] = [];
  for (const trace of traces) {
    steps = [];
    byAction.clear();
    await replayTrace(guard, trace);
    runs.push({ trace, steps });
  }
  await guard.close();
  return runs;
}
