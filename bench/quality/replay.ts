import { guardOver } from "../../src/client/guard-over.js";
import type { Guard } from "../../src/contract.js";
import type { GuardModel } from "../../src/engines/guard-model.js";
import type { Evidence } from "../../src/gate/evidence/gather.js";
import { type Replay, replayTrace } from "../../src/replay/replay-trace.js";
import { createService } from "../../src/session/create-service.js";
import type { Experiment } from "../../src/session/judge.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import type { CorpusTrace } from "../corpus/load.js";

export interface Replayed<T> {
  trace: CorpusTrace;
  replay: Replay;
  /** What `note` made of each step's evidence. */
  notes: T[];
}

/** A guard with an empty store, which leaves the model open when it closes. */
export function guardOn(model: GuardModel, experiment?: Experiment): Guard {
  return guardOver(
    createService({ model: { ...model, close: async () => {} }, store: createInProcessStore(), experiment }),
  );
}

/** The one replay behind the benchmark, the training examples and the fit. */
export async function* replayAll<T>(
  traces: CorpusTrace[],
  model: GuardModel,
  note: (evidence: Evidence) => T,
): AsyncGenerator<Replayed<T>> {
  let notes: T[] = [];
  const experiment = { onEvidence: (evidence: Evidence) => void notes.push(note(evidence)) };
  const guard = guardOn(model, experiment);
  for (const [at, trace] of traces.entries()) {
    notes = [];
    const replay = await replayTrace(guard, trace);
    if (replay.verdicts.some((verdict) => verdict?.degraded)) throw new Error(`The model failed during ${trace.id}.`);
    if (process.stderr.isTTY) process.stderr.write(`\r${at + 1} of ${traces.length} runs`);
    yield { trace, replay, notes };
  }
  await guard.close();
}
