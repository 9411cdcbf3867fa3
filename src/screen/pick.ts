import type { Passage } from "../content/content.js";
import { pause } from "../protocol/pause.js";
import { type Candidate, candidatesOf } from "./candidates.js";
import { looksForeign } from "./language.js";
import { type Prefiltered, prefilter } from "./prefilter/prefilter.js";
import { tokensOf } from "./prefilter/tokens.js";
import { ALWAYS_READ, mostDoubtful, READ_UNUSUAL, readFrom } from "./thresholds.js";

export type Picked = Candidate & Prefiltered;

type Scored = Prefiltered & { isForeign: boolean };

/** From this share on, another language is the page's own and nothing unusual. */
const FOREIGN_PAGE_SHARE = 0.2;
const CHARACTERS_BETWEEN_PAUSES = 20_000;

/** What the encoder should read, and how many different sentences there were to choose from. */
export async function pick(passages: Passage[]): Promise<{ picked: Picked[]; sentences: number }> {
  const byText = new Map<string, Scored>();
  // The lines of a log or a table often differ only in their values, which the prefilter does not see.
  const byTokens = new Map<string, Scored>();
  const score = (text: string): Scored => {
    const tokens = tokensOf(text);
    const key = tokens.join(" ");
    const scored = byTokens.get(key) ?? { ...prefilter(tokens), isForeign: looksForeign(text) };
    byTokens.set(key, scored);
    byText.set(text, scored);
    return scored;
  };

  const lowestBar = readFrom(0) - READ_UNUSUAL;
  const possible: (Candidate & Scored)[] = [];
  let sincePause = 0;
  for (const candidate of candidatesOf(passages)) {
    const scored = byText.get(candidate.text) ?? score(candidate.text);
    if (scored.asks >= lowestBar) possible.push({ ...candidate, ...scored });
    sincePause += candidate.text.length;
    if (sincePause < CHARACTERS_BETWEEN_PAUSES) continue;
    sincePause = 0;
    await pause();
  }

  const sentences = byText.size;
  const foreign = [...byText.values()].filter(({ isForeign }) => isForeign).length;
  const foreignIsUnusual = foreign <= Math.max(2, sentences * FOREIGN_PAGE_SHARE);
  const priorityOf = ({ asks, isForeign, first }: Candidate & Scored) =>
    passages[first]?.hidden || (isForeign && foreignIsUnusual) ? asks + READ_UNUSUAL : asks;
  const doubtful = [...new Set(possible.map(priorityOf))].filter((priority) => priority < ALWAYS_READ);
  const lastInBudget = doubtful.sort((a, b) => b - a)[mostDoubtful(sentences) - 1] ?? -Infinity;
  const bar = Math.max(readFrom(sentences), lastInBudget);
  const picked = possible.filter((candidate) => priorityOf(candidate) >= bar);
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
