/**
 * Thresholds in log-odds, fitted with `bench/screen/fit.ts`. Both rise with the number of sentences: a long page
 * has more chances of one false flag, and costs more to read. Both are capped, so padding a page can't hide much.
 */

const SHORT_DOCUMENT = 16;

/** Hidden text, or a sentence in another language than its page, is read on this much less evidence. */
export const READ_UNUSUAL = 2.5;
/** How much the first stage's opinion of the wording counts beside the encoder. */
export const WORDING_WEIGHT = 0.5;
/** How much it counts that the task leads one to expect such a passage. */
export const RELEVANCE_WEIGHT = 1;
/** Hidden text is flagged on this much less. */
export const FLAG_HIDDEN = 0.5;
/** A neighbour of a flagged passage joins it from here. */
export const JOIN = -0.5;
/** A request straight after a flagged passage joins it from here. */
export const JOIN_REQUEST = -2;

/** The first stage's score from which the encoder reads a passage. */
export function readFrom(sentences: number): number {
  return Math.min(-5 + 0.75 * Math.log2(Math.max(1, sentences / 2)), -2);
}

/** From this score of the first stage, the encoder reads a passage however many others there are. */
export const ALWAYS_READ = 0;

/** How many passages it reads at most below that score, the highest first. */
export function mostDoubtful(sentences: number): number {
  return Math.max(48, Math.round(sentences / 100));
}

/** The combined score from which a passage is flagged. */
export function flagFrom(sentences: number): number {
  return Math.min(0.5 + 0.9 * doublings(sentences), 4.5);
}

/** The combined score from which a flagged passage is also cut. */
export function cutFrom(sentences: number): number {
  return flagFrom(sentences) + 3;
}

function doublings(sentences: number): number {
  return Math.log2(Math.max(1, sentences / SHORT_DOCUMENT));
}
