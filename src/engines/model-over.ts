import { takeBatch } from "./batches.js";
import { encodeInput } from "./encode-input.js";
import type { GuardModel, ModelInput, Reading } from "./guard-model.js";
import { combine, readingOf, type Scores, scoresOf } from "./reading.js";
import { keyOf, ScoreCache } from "./score-cache.js";
import { type EngineStarters, supervise } from "./supervisor.js";
import type { Tokenizer } from "./tokenizer.js";

/** Some ten thousand answers, in about 2 MB. */
const CACHED_NUMBERS = 140_000;
/** The CPU engine never waits for anything, so a long read must pause to let other calls in. */
const PAUSE_EVERY_MS = 100;

/** The guard model over the first engine that starts and passes its check. `tokenizer` is asked for after that. */
export async function modelOver(starters: EngineStarters, tokenizer: () => Promise<Tokenizer>): Promise<GuardModel> {
  const engine = await supervise(starters);
  const tokenize = await tokenizer().catch(async (error) => {
    await engine.close();
    throw error;
  });
  const cache = new ScoreCache(CACHED_NUMBERS);

  /** Queues one batch at a time, so that a short read need not wait for the whole of a long one. */
  async function score(inputs: Map<string, ModelInput>, answers: Map<string, Scores>): Promise<void> {
    const jobs = [...inputs]
      .flatMap(([key, input]) => encodeInput(input, tokenize).map((sequence) => ({ key, input, sequence })))
      .sort((a, b) => a.sequence.length - b.sequence.length);
    let pausedAt = performance.now();
    while (jobs.length > 0) {
      if (performance.now() - pausedAt > PAUSE_EVERY_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        pausedAt = performance.now();
      }
      const batch = takeBatch(jobs, engine.batchLimits);
      const rows = await engine.run(batch.map((job) => job.sequence));
      batch.forEach(({ key, input }, index) => {
        const [earlier, part] = [answers.get(key), scoresOf(rows[index] as number[], input.question)];
        answers.set(key, earlier ? combine(earlier, part) : part);
      });
    }
  }

  async function read(inputs: ModelInput[]): Promise<Reading[]> {
    const answers = new Map<string, Scores>();
    const unknown = new Map<string, ModelInput>();
    const keys = inputs.map((input) => {
      const key = keyOf(input);
      const cached = cache.get(key);
      if (cached) answers.set(key, cached);
      else unknown.set(key, input);
      return key;
    });
    await score(unknown, answers);
    for (const key of unknown.keys()) cache.set(key, answers.get(key) as Scores);
    return keys.map((key) => readingOf(answers.get(key) as Scores));
  }

  return {
    get engine() {
      return engine.kind;
    },
    read,
    close: () => engine.close(),
  };
}
