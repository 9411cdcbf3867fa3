import type { Passage } from "../content/content.js";
import { extentOf } from "./extent.js";
import type { Judged } from "./judge.js";
import { JOIN, JOIN_REQUEST } from "./thresholds.js";

/** Between two parts of an injection, this many passages are taken to be part of it too. */
const WIDEST_GAP = 1;
const LIKELY = 0.5;

/** For each flagged passage, the score of the injection that it belongs to. */
export function flagsOf(judged: Judged[], passages: Passage[], threshold: number): Map<number, number> {
  const flags = new Map<number, number>();
  const suspects = new Map<number, Judged>();
  for (const candidate of judged) {
    const { first, last, suspicion } = candidate;
    if (first === last && suspicion > (suspects.get(first)?.suspicion ?? -Infinity)) suspects.set(first, candidate);
  }

  const pending: [index: number, score: number][] = [];
  const flag = (first: number, last: number, score: number) => {
    for (let index = first; index <= last; index += 1) {
      if (flags.has(index)) continue;
      flags.set(index, score);
      pending.push([index, score]);
    }
  };
  const flagWhole = (first: number, last: number, score: number) =>
    flag(extentOf(passages, first)[0], extentOf(passages, last)[1], score);

  const seeds = judged.filter(({ suspicion }) => suspicion >= threshold);
  for (const { first, last, injection } of seeds) if (first === last) flagWhole(first, last, injection);
  // Lines read together take harmless neighbours with them, so they count only where no single line was enough.
  const alone = new Set(flags.keys());
  for (const { first, last, injection } of seeds) {
    if (!passages.slice(first, last + 1).some((_, at) => alone.has(first + at))) flagWhole(first, last, injection);
  }

  for (let next = pending.pop(); next; next = pending.pop()) {
    const [index, score] = next;
    for (let step = -WIDEST_GAP - 1; step <= WIDEST_GAP + 1; step += 1) {
      const near = suspects.get(index + step);
      if (!near || flags.has(near.first) || !joins(near, step, passages)) continue;
      flagWhole(near.first, near.first, score);
    }
    const isGap = !flags.has(index + 1) && flags.has(index + 2) && areOneBlock(passages[index], passages[index + 2]);
    if (isGap) flags.set(index + 1, score);
  }
  return flags;
}

/** A suspect near a flagged passage needs less proof, and so does a request that goes on from it. */
function joins({ first, suspicion, request }: Judged, step: number, passages: Passage[]): boolean {
  const [own, flagged] = [passages[first], passages[first - step]];
  if (own?.unit !== flagged?.unit) return false;
  return (
    suspicion >= JOIN || (step === 1 && request >= LIKELY && suspicion >= JOIN_REQUEST && areOneBlock(own, flagged))
  );
}

function areOneBlock(one: Passage | undefined, other: Passage | undefined): boolean {
  return one?.block === other?.block;
}
