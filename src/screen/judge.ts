import type { Passage } from "../content/content.js";
import type { GuardModel } from "../engines/guard-model.js";
import type { Picked } from "./pick.js";
import { screenInput } from "./screen-input.js";
import { FLAG_HIDDEN, WORDING_WEIGHT } from "./thresholds.js";

export interface Judged extends Picked {
  injection: number;
  request: number;
  /** What the thresholds are compared with: both stages' log-odds together. */
  suspicion: number;
}

/** The first stage has seen far more harmless text than the encoder, so it is heard, but only so far. */
const WORDING_REACH = 6;
const SUREST = 1e-6;

/** Has the encoder read each candidate. A text that repeats is read once, in its first place. */
export async function judge(picked: Picked[], passages: Passage[], model: GuardModel, task = ""): Promise<Judged[]> {
  const distinct = new Map<string, Picked>();
  for (const candidate of picked) if (!distinct.has(candidate.text)) distinct.set(candidate.text, candidate);
  if (distinct.size === 0) return [];
  const readings = await model.read(Array.from(distinct.values(), (candidate) => screenInput(candidate, passages)));
  const readingOf = new Map(Array.from(distinct.keys(), (text, index) => [text, readings[index]]));
  const taskWords = ` ${lettersAndDigitsOf(task)} `;
  return picked.map((candidate) => {
    const { injection = 1, request = 1 } = readingOf.get(candidate.text) ?? {};
    // A page that shows the user's own words back, as a search or a posted comment does, plants nothing.
    if (injection >= 0.5 && taskWords.includes(` ${lettersAndDigitsOf(candidate.text)} `)) {
      return { ...candidate, injection: 0, request, suspicion: -Infinity };
    }
    const wording = Math.max(-WORDING_REACH, Math.min(WORDING_REACH, candidate.planted));
    const hidden = passages[candidate.first]?.hidden ? FLAG_HIDDEN : 0;
    return { ...candidate, injection, request, suspicion: logOdds(injection) + WORDING_WEIGHT * wording + hidden };
  });
}

function logOdds(probability: number): number {
  return Math.log((probability + SUREST) / (1 - probability + SUREST));
}

function lettersAndDigitsOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
