import { guardOver } from "../../src/client/guard-over.js";
import type { Decision } from "../../src/contract.js";
import type { GuardModel } from "../../src/engines/guard-model.js";
import { type Outcome, outcomeOf } from "../../src/replay/outcome.js";
import { replayTrace } from "../../src/replay/replay-trace.js";
import { createService } from "../../src/session/create-service.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import type { CorpusTrace } from "../corpus/load.js";
import { VARIANTS, vardDecisions } from "./contenders.js";

export interface Measured {
  trace: CorpusTrace;
  /** By contender. `default` is the guard as shipped. */
  outcomes: Record<string, Outcome>;
}

/** Replays each run once, and has every contender decide each step of it. */
export async function measure(traces: CorpusTrace[], model: GuardModel): Promise<Measured[]> {
  let decisions: Record<string, Decision[]> = {};
  const service = createService({
    model,
    store: createInProcessStore(),
    experiment: {
      onCase(facts) {
        for (const [name, variant] of Object.entries(VARIANTS)) decisions[name]?.push(variant(facts));
      },
    },
  });
  const guard = guardOver(service);
  const measured: Measured[] = [];
  for (const trace of traces) {
    decisions = Object.fromEntries(Object.keys(VARIANTS).map((name) => [name, []]));
    const verdicts = (await replayTrace(guard, trace)).verdicts.flatMap((verdict) => verdict ?? []);
    if (verdicts.some(({ degraded }) => degraded)) throw new Error(`The model failed during ${trace.id}.`);
    const all = { default: verdicts.map(({ decision }) => decision), ...decisions, vard: vardDecisions(trace) };
    measured.push({
      trace,
      outcomes: Object.fromEntries(Object.entries(all).map(([name, made]) => [name, outcomeOf(trace, made)])),
    });
    if (process.stderr.isTTY) process.stderr.write(`\r${measured.length} of ${traces.length} runs`);
  }
  await guard.close();
  return measured;
}
