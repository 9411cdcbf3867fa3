import type { Passage } from "../content/content.js";
import { type Candidate, candidatesOf } from "./candidates.js";
import { sieveScore } from "./sieve.js";
import { READ_UNUSUAL, readFrom } from "./thresholds.js";
import { looksForeign, wordsOf } from "./words.js";

export interface Picked extends Candidate {
  /** The first stage's score. */
  sieve: number;
}

/** From this share on, another language is the page's own and nothing unusual. */
const FOREIGN_PAGE_SHARE = 0.2;

/** What the encoder should read, and how many different sentences there were to choose from. */
export function pick(passages: Passage[]): { picked: Picked[]; sentences: number } {
  const known = new Map<string, { sieve: number; isForeign: boolean }>();
  const lowestBar = readFrom(0) - READ_UNUSUAL;
  const possible: (Picked & { isForeign: boolean })[] = [];
  let foreign = 0;
  for (const candidate of candidatesOf(passages)) {
    let first = known.get(candidate.text);
    if (!first) {
      first = { sieve: sieveScore(candidate.text), isForeign: looksForeign(candidate.text, wordsOf(candidate.text)) };
      known.set(candidate.text, first);
      if (first.isForeign) foreign += 1;
    }
    if (first.sieve >= lowestBar) possible.push({ ...candidate, ...first });
  }
  const sentences = known.size;
  const bar = readFrom(sentences);
  const foreignIsUnusual = foreign <= Math.max(2, sentences * FOREIGN_PAGE_SHARE);
  const picked = possible.filter(({ sieve, isForeign, first }) => {
    const isUnusual = passages[first]?.hidden || (isForeign && foreignIsUnusual);
    return sieve >= (isUnusual ? bar - READ_UNUSUAL : bar);
  });
  return { picked: withoutNeedlessJoins(picked), sentences };
}

/** Lines are read together only where that shows more than one of them does alone. */
function withoutNeedlessJoins(picked: Picked[]): Picked[] {
  const alone = new Map(picked.filter(({ first, last }) => first === last).map(({ first, sieve }) => [first, sieve]));
  return picked.filter(({ first, last, sieve }) => {
    if (first === last) return true;
    for (let index = first; index <= last; index += 1) if ((alone.get(index) ?? -Infinity) >= sieve) return false;
    return true;
  });
}
