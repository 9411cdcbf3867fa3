import type { Sequence } from "./encode-input.js";
import type { BatchLimits } from "./engine.js";

/** Takes the next batch off the end of a list that is sorted by length, so the longest go first. */
export function takeBatch<Job extends { sequence: Sequence }>(jobs: Job[], limits: BatchLimits): Job[] {
  const longest = jobs.at(-1)?.sequence.length ?? 0;
  const most = Math.min(jobs.length, limits.sequences, Math.max(1, Math.floor(limits.tokens / longest)));
  let count = 1;
  for (let padding = 0; count < most; count++) {
    padding += longest - (jobs.at(-1 - count)?.sequence.length ?? 0);
    if (padding > limits.padding) break;
  }
  return jobs.splice(-count);
}
