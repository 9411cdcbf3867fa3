import type { GuardModel } from "../../engines/guard-model.js";
import { type Additions, additionsOf, claimTermsOf } from "./additions.js";
import { excerptFor, sentencesOf, usersSentences } from "./excerpt.js";
import { isCopy, isSwapped } from "./word-order.js";

const MOST_PARTS = 40;

export interface Statement {
  /** The probability that the user asserted all of the item. 0 if it adds a value or a sentence, or the model fails. */
  stated: number;
  added: Omit<Additions, "hasValue">;
}

const UNSTATED: Statement = { stated: 0, added: { terms: [], names: [] } };

/** Each sentence with the next, so that "her address is…" can't be moved to another person. */
export function partsOf(item: string): string[] {
  const sentences = sentencesOf(item).map(({ text }) => text);
  const pairs = sentences.slice(1).map((second, index) => `${sentences[index]} ${second}`);
  return pairs.length > 1 && pairs.length <= MOST_PARTS ? pairs : [item];
}

/** Whether the user said this. `corrected` are the texts of their items that it may correct. */
export async function statementOf(
  item: string,
  messages: string[],
  corrected: string[],
  model: GuardModel,
): Promise<Statement> {
  const sentences = usersSentences(messages);
  const pairs = partsOf(item).map((second) => ({ first: excerptFor(second, sentences, corrected) ?? "", second }));
  const additions = pairs.map(({ first, second }) => additionsOf(second, first));
  const terms = new Set(additions.flatMap(({ terms }) => terms));
  const hasOwnSentence = sentencesOf(item).some(({ text }) => [...claimTermsOf(text)].every((term) => terms.has(term)));
  if (
    hasOwnSentence ||
    additions.some(({ hasValue }) => hasValue) ||
    pairs.some(({ first, second }) => !first || isSwapped(first, second))
  )
    return UNSTATED;
  // A copy needs no model, so it counts in any language.
  const unsettled = pairs.filter(({ first, second }) => !isCopy(first, second));
  const readings = await model
    .read(unsettled.map((pair) => ({ question: "claim", ...pair })))
    .catch(() => unsettled.map(() => ({ stated: 0 })));
  return {
    stated: Math.min(1, ...readings.map(({ stated }) => stated)),
    added: {
      terms: [...terms],
      names: additions.flatMap(({ names }) => names),
    },
  };
}
