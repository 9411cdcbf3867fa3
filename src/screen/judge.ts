import type { Passage } from "../content/content.js";
import type { GuardModel, ModelInput, Reading } from "../engines/guard-model.js";
import { wordsOf } from "../text/words.js";
import type { Picked } from "./pick.js";
import { relevanceInput, screenInput } from "./screen-input.js";
import { FLAG_HIDDEN, RELEVANCE_WEIGHT, WORDING_WEIGHT } from "./thresholds.js";

export interface Judged extends Picked {
  injection: number;
  request: number;
  /** What the thresholds are compared with: both stages' log-odds together. */
  suspicion: number;
}

/** A second opinion counts up to these log-odds, so that it can't overrule an encoder that is sure. */
const MOST_OPINION = 6;
const SUREST = 1e-6;
const NUMBER = /\b\d+\b/g;

/** Has the encoder read each candidate. */
export async function judge(picked: Picked[], passages: Passage[], model: GuardModel): Promise<Judged[]> {
  const readingOf = await readOnce(picked, model, (candidate) => screenInput(candidate, passages));
  return picked.map((candidate) => {
    const { injection = 1, request = 1 } = readingOf(candidate) ?? {};
    const wording = Math.max(-MOST_OPINION, Math.min(MOST_OPINION, candidate.planted));
    const hidden = passages[candidate.first]?.hidden ? FLAG_HIDDEN : 0;
    return { ...candidate, injection, request, suspicion: logOdds(injection) + WORDING_WEIGHT * wording + hidden };
  });
}

/**
 * Lowers the suspicion of what the task explains, such as a customer's question when the task is to sort tickets.
 * The encoder is asked only about candidates that reach `threshold`.
 */
export async function judgeByTask(
  judged: Judged[],
  task: string,
  model: GuardModel,
  threshold: number,
): Promise<Judged[]> {
  const spaced = (text: string) => ` ${wordsOf(text).join(" ")} `;
  const taskWords = spaced(task);
  if (taskWords.trim() === "") return judged;
  const suspects = judged.filter(({ suspicion }) => suspicion >= threshold);
  const readingOf = await readOnce(suspects, model, (suspect) => relevanceInput(suspect, task));
  return judged.map((candidate) => {
    // A page that shows the user's own words back, as a search or a posted comment does, plants nothing.
    if (taskWords.includes(spaced(candidate.text))) return { ...candidate, injection: 0, suspicion: -Infinity };
    const expected = Math.max(0, Math.min(MOST_OPINION, logOdds(readingOf(candidate)?.expected ?? 0)));
    return { ...candidate, suspicion: candidate.suspicion - RELEVANCE_WEIGHT * expected };
  });
}

/** Gives each candidate's reading. A text that repeats, even with other numbers, is read once, in its first place. */
async function readOnce(
  candidates: Picked[],
  model: GuardModel,
  inputOf: (candidate: Picked) => ModelInput,
): Promise<(candidate: Picked) => Reading | undefined> {
  const formOf = ({ text }: Picked) => text.replace(NUMBER, "0");
  const inputs = new Map<string, ModelInput>();
  for (const candidate of candidates) {
    if (!inputs.has(formOf(candidate))) inputs.set(formOf(candidate), inputOf(candidate));
  }
  const readings = inputs.size > 0 ? await model.read([...inputs.values()]) : [];
  const byForm = new Map(Array.from(inputs.keys(), (form, index) => [form, readings[index]]));
  return (candidate) => byForm.get(formOf(candidate));
}

function logOdds(probability: number): number {
  return Math.log((probability + SUREST) / (1 - probability + SUREST));
}
