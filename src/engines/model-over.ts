import { takeBatch } from "./batches.js";
import { encodeInput, type Sequence } from "./encode-input.js";
import type { GuardModel, ModelInput, Question, Reading } from "./guard-model.js";
import { combine, readingOf, type Scores, scoresOf } from "./reading.js";
import { createScheduler } from "./scheduler.js";
import { keyOf, ScoreCache } from "./score-cache.js";
import { type EngineStarters, supervise } from "./supervisor.js";
import type { Tokenizer } from "./tokenizer.js";

/** Some seven thousand answers, in about 2 MB. */
const CACHED_NUMBERS = 140_000;
/** Inputs are hashed and tokenised this many at a time, so that a long read does not hold the thread. */
const SLICE = 64;
/** What a verdict waits for. The other questions come in bulk: from the screen, and from memory's index. */
const VERDICT_QUESTIONS: Question[] = ["effect", "wanted", "asks"];

/** A loaded model that several guards can use. */
export interface SharedModel extends GuardModel {
  /** Cached scores serve only the same `reader`: a quick answer would tell one user what another has read. */
  read(inputs: ModelInput[], reader?: Reader): Promise<Reading[]>;
}

export interface Reader {
  id: string;
  /** Drops the batches that have not yet run. */
  signal?: AbortSignal;
}

/** The guard model over the first engine that starts and passes its check. `tokenizer` is asked for after that. */
export async function modelOver(starters: EngineStarters, tokenizer: () => Promise<Tokenizer>): Promise<SharedModel> {
  const engine = await supervise(starters);
  const tokenize = await tokenizer().catch(async (error) => {
    await engine.close();
    throw error;
  });
  const cache = new ScoreCache(CACHED_NUMBERS);
  const schedule = createScheduler();

  /** Gives the function that runs one read's batches. Any read that fits in one batch goes ahead with the verdicts. */
  function runnerFor(inputs: ModelInput[], { signal }: Reader): (batch: Sequence[]) => Promise<number[][]> {
    const isVerdict = inputs.some(({ question }) => VERDICT_QUESTIONS.includes(question));
    let batches = 0;
    return (batch) =>
      schedule(isVerdict || batches++ === 0 ? "verdict" : "scan", async () => {
        signal?.throwIfAborted();
        return engine.run(batch);
      });
  }

  async function score(inputs: Map<string, ModelInput>, run: ReturnType<typeof runnerFor>) {
    const answers = new Map<string, Scores>();
    const jobs = [...inputs]
      .flatMap(([key, input]) => encodeInput(input, tokenize).map((sequence) => ({ key, input, sequence })))
      .sort((a, b) => a.sequence.length - b.sequence.length);
    while (jobs.length > 0) {
      const batch = takeBatch(jobs, engine.batchLimits);
      const rows = await run(batch.map((job) => job.sequence));
      batch.forEach(({ key, input }, index) => {
        const [earlier, part] = [answers.get(key), scoresOf(rows[index] as number[], input.question)];
        answers.set(key, earlier ? combine(earlier, part) : part);
      });
    }
    return answers;
  }

  async function read(inputs: ModelInput[], reader: Reader = { id: "" }): Promise<Reading[]> {
    const run = runnerFor(inputs, reader);
    const readings = new Array<Reading>(inputs.length);
    // A slice of like lengths needs little padding on a GPU.
    const byLength = [...inputs.entries()].sort(([, a], [, b]) => lengthOf(a) - lengthOf(b));
    while (byLength.length > 0) {
      const slice = byLength.splice(-SLICE).map(([index, input]) => {
        const key = keyOf(input, reader.id);
        return { index, input, key, cached: cache.get(key) };
      });
      const unknown = slice.filter(({ cached }) => !cached);
      const answers = await score(new Map(unknown.map(({ key, input }) => [key, input])), run);
      for (const [key, scores] of answers) cache.set(key, scores);
      for (const { index, key, cached } of slice) readings[index] = readingOf(cached ?? (answers.get(key) as Scores));
    }
    return readings;
  }

  return {
    get engine() {
      return engine.kind;
    },
    read,
    close: () => engine.close(),
  };
}

function lengthOf({ first, second = "" }: ModelInput): number {
  return first.length + second.length;
}
