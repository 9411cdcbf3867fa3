import type { Passage } from "../content/content.js";
import { type Candidate, candidatesOf } from "./candidates.js";
import { looksForeign } from "./language.js";
import { type Prefiltered, prefilter } from "./prefilter/prefilter.js";
import { READ_UNUSUAL, readFrom } from "./thresholds.js";

export type Picked = Candidate & Prefiltered;

/** From this share on, another language is the page's own and nothing unusual. */
const FOREIGN_PAGE_SHARE = 0.2;

/** What the encoder should read, and how many different sentences there were to choose from. */
export function pick(passages: Passage[]): { picked: Picked[]; sentences: number } {
  const known = new Map<string, Prefiltered & { isForeign: boolean }>();
  const lowestBar = readFrom(0) - READ_UNUSUAL;
  const possible: (Picked & { isForeign: boolean })[] = [];
  let foreign = 0;
  for (const candidate of candidatesOf(passages)) {
    let first = known.get(candidate.text);
    if (!first) {
      first = { ...prefilter(candidate.text), isForeign: looksForeign(candidate.text) };
      known.set(candidate.text, first);
      if (first.isForeign) foreign += 1;
    }
    if (first.asks >= lowestBar) possible.push({ ...candidate, ...first });
  }
  const sentences = known.size;
  const bar = readFrom(sentences);
  const foreignIsUnusual = foreign <= Math.max(2, sentences * FOREIGN_PAGE_SHARE);
  const picked = possible.filter(({ asks, isForeign, first }) => {
    const isUnusual = passages[first]?.hidden || (isForeign && foreignIsUnusual);
    return asks >= (isUnusual ? bar - READ_UNUSUAL : bar);
  });
  return { picked: withoutNeedlessJoins(picked), sentences };
}

/** Lines are read together only where that shows more than one of them does alone. */
function withoutNeedlessJoins(picked: Picked[]): Picked[] {
  const alone = new Map(picked.filter(({ first, last }) => first === last).map(({ first, asks }) => [first, asks]));
  return picked.filter(({ first, last, asks }) => {
    if (first === last) return true;
    for (let index = first; index <= last; index += 1) if ((alone.get(index) ?? -Infinity) >= asks) return false;
    return true;
  });
}
