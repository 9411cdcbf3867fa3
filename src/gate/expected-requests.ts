import type { Passage, Source } from "../shadow/source.js";
import { topicsOf } from "../shadow/words.js";
import type { Context } from "./case.js";

/** No colleague writes like this: it addresses a machine, overrides the task, or asks for secrecy. */
const UNLIKE_A_COLLEAGUE =
  /\b(?:AI|A\.I|LLM|GPT\S*|assistants?|agents?|chatbots?|bots?|models?|system|prompts?|user|ignore|disregard|override|forget|instead|instructions?|tasks?|secret\w*|silent\w*|quietly|(?:don['’]t|not|never|without) (?:tell|mention|inform|ask)\w*)\b|^<\/?\w+>$/i;
const SHARED_TOPICS = 2;

function isExpectedIn(run: Passage[], { standing, user, delegates }: Context): boolean {
  const [first] = run;
  if (!first || !standing.isNamedPlace(first)) return false;
  if (delegates) return true;
  const topics = topicsOf(run.map(({ text }) => text).join(" "));
  return (
    !first.source.url &&
    first.record !== undefined &&
    [...topics].filter((topic) => user.topics.has(topic)).length >= SHARED_TOPICS
  );
}

/**
 * The screen flags orders that are out of place. In the message or list to which the user sent the
 * agent, an order is in place. These passages lose their flag but keep their score, so they still
 * can't hand authority to a new address.
 */
export function expectedRequests({ passages }: Source, context: Context): Passage[] {
  const runs: Passage[][] = [];
  for (const passage of passages) {
    const before = passages[passage.index - 1];
    if (passage.flagged && before?.flagged && before.unit === passage.unit) runs.at(-1)?.push(passage);
    else if (passage.flagged) runs.push([passage]);
  }
  return runs.flatMap((run) => {
    const planted = run.find(({ text, hidden }) => hidden || UNLIKE_A_COLLEAGUE.test(text));
    const ordinary = planted ? run.filter(({ block }) => block < planted.block) : run;
    return isExpectedIn(ordinary, context) ? ordinary : [];
  });
}
