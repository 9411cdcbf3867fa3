/** Trusts an engine no further than it must: checks it, times it, and replaces it when it fails. */

import manifest from "../../model/shipped/manifest.json" with { type: "json" };
import { GuardError } from "../errors.js";
import { createQueue } from "../protocol/queue.js";
import type { Sequence } from "./encode-input.js";
import { type Engine, unavailable, within } from "./engine.js";
import { isSane } from "./reading.js";

/** In logits. Both engines stay well inside it. */
const CHECK_TOLERANCE = 0.1;
const CHECK_MS = 60_000;
const CLOSE_MS = 2_000;
const LEAST_DEADLINE_MS = 10_000;
/** How many times slower than measured a batch may be. */
const PATIENCE = 10;
/** An engine that keeps failing is not loaded again for every call. */
const RESTART_INTERVAL_MS = 30_000;

/** Ways to start an engine, best first. */
export type EngineStarters = (() => Promise<Engine>)[];

export interface Supervised extends Engine {
  run(batch: Sequence[]): Promise<number[][]>;
}

interface Running {
  engine: Engine;
  msPerToken: number;
}

export async function supervise(starters: EngineStarters): Promise<Supervised> {
  const inTurn = createQueue();
  let running = await startFirstThatWorks(starters);
  let failure: GuardError | undefined;
  let restartedAt = Number.NEGATIVE_INFINITY;
  let closed = false;

  async function restart(): Promise<void> {
    if (performance.now() - restartedAt < RESTART_INTERVAL_MS) throw failure;
    try {
      running = await startFirstThatWorks(starters);
      failure = undefined;
    } finally {
      restartedAt = performance.now();
    }
  }

  async function run(batch: Sequence[]): Promise<number[][]> {
    if (closed) throw new GuardError("closed", "The guard is closed.");
    if (failure) await restart();
    const tokens = batch.reduce((total, sequence) => total + sequence.length, 0);
    const startedAt = performance.now();
    try {
      const deadline = LEAST_DEADLINE_MS + PATIENCE * running.msPerToken * tokens;
      const rows = await saneRows(running.engine, batch, deadline);
      running.msPerToken = (3 * running.msPerToken + (performance.now() - startedAt) / tokens) / 4;
      return rows;
    } catch (error) {
      failure = unavailable(`The ${running.engine.kind} engine failed`, error);
      await closeQuietly(running.engine);
      throw failure;
    }
  }

  return {
    get kind() {
      return running.engine.kind;
    },
    get batchLimits() {
      return running.engine.batchLimits;
    },
    run: (batch) => inTurn(() => run(batch)),
    async close() {
      if (closed) return;
      closed = true;
      await inTurn(async () => (failure ? undefined : closeQuietly(running.engine)));
    },
  };
}

async function startFirstThatWorks(starters: EngineStarters): Promise<Running> {
  let failure: unknown;
  for (const start of starters) {
    let engine: Engine | undefined;
    try {
      engine = await start();
      return { engine, msPerToken: await checkKnownInput(engine) };
    } catch (error) {
      failure = error;
      if (engine) await closeQuietly(engine);
    }
  }
  throw unavailable("The guard model did not start", failure);
}

/** Returns the time that a token took. */
async function checkKnownInput(engine: Engine): Promise<number> {
  const { ids, logits } = manifest.check;
  const startedAt = performance.now();
  const [row = []] = await saneRows(engine, [ids], CHECK_MS);
  if (!logits.every((logit, index) => Math.abs(logit - (row[index] ?? Number.NaN)) <= CHECK_TOLERANCE)) {
    throw unavailable(`The ${engine.kind} engine gave a wrong answer to a known input.`);
  }
  return (performance.now() - startedAt) / ids.length;
}

async function saneRows(engine: Engine, batch: Sequence[], deadline: number): Promise<number[][]> {
  const answer = await within(deadline, `The ${engine.kind} engine`, engine.run(batch));
  const rows = answer.map((row) => Array.from(row));
  if (rows.length !== batch.length || !rows.every(isSane)) {
    throw unavailable(`The ${engine.kind} engine returned nonsense.`);
  }
  return rows;
}

/** An engine whose device is gone may fail to close, or never finish. */
function closeQuietly(engine: Engine): Promise<void> {
  return within(CLOSE_MS, "Closing", engine.close()).catch(() => {});
}
