import type { GuardModel } from "../../engines/guard-model.js";
import { fold } from "../../text/words.js";
import { type Additions, additionsOf } from "./additions.js";
import { excerptFor, sentencesOf, usersSentences } from "./excerpt.js";

const MOST_PARTS = 40;

export interface Statement {
  /** The probability that the user asserted all of the item. 0 if it adds a value, or the model fails. */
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
  if (pairs.some(({ first }) => !first) || additions.some(({ hasValue }) => hasValue)) return UNSTATED;
  const readings = await model
    .read(pairs.filter((pair) => !isWordForWord(pair)).map((pair) => ({ question: "claim", ...pair })))
    .catch(() => (pairs.every(isWordForWord) ? [] : [{ stated: 0 }]));
  return {
    stated: Math.min(1, ...readings.map(({ stated }) => stated)),
    added: {
      terms: [...new Set(additions.flatMap(({ terms }) => terms))],
      names: additions.flatMap(({ names }) => names),
    },
  };
}

/** A message of one sentence, copied whole, needs no model. So it counts in any language. */
function isWordForWord({ first, second }: { first: string; second: string }): boolean {
  const bare = (text: string) => fold(text).replace(/[.!。]$/, "");
  return (
    bare(first) === bare(second) && !/[?؟:]/.test(bare(first).replaceAll("://", "")) && sentencesOf(first).length === 1
  );
}
