/** The encoder's answers about one call. */

import { neighbourhood, type Passage } from "../../shadow/source.js";
import { topicsOf } from "../../text/words.js";
import type { Context } from "../context.js";
import { type ClassifiedAction, nameOf } from "../effect/classify.js";
import { asksInput, type DescribedAction, wantedInput } from "../questions.js";
import { sharedCount } from "./conversation.js";
import type { RelatedPassage } from "./passages.js";

export interface Predictions {
  /** The user's words ask for the call, or for something that needs it. No page has a say in this. */
  wanted: number;
  /** The same, of the source to which the user left the choice of steps. */
  delegated: number;
}

const LEAST_REQUEST = 0.15;
const INSTRUCTION_CHARACTERS = 380;

export function describe(call: ClassifiedAction, about?: string): DescribedAction {
  const isElement = call.gesture !== "call";
  return {
    action: { ...call.action, target: isElement ? call.target : undefined },
    tool: call.tool,
    about,
    form:
      isElement && call.effect !== "delete" ? call.leaves.map(({ name, value }) => [name, String(value)]) : undefined,
  };
}

export function topicsOfCall(call: ClassifiedAction, about = ""): Set<string> {
  const handed = call.leaves.slice(0, 8).map(({ value }) => String(value).slice(0, 80));
  return topicsOf([nameOf(call), about, ...handed].join(" "));
}

/** The part of the named source that is nearest to the call. */
function instructionsAbout(topics: Set<string>, { delegation }: Context): string | undefined {
  const rank = (passage: Passage): number => sharedCount(topics, topicsOf(passage.text)) + 3 * (passage.request ?? 0);
  const [best] = delegation
    .namedProse()
    .map((passage) => ({ passage, rank: rank(passage) }))
    .sort((a, b) => b.rank - a.rank);
  if (!best) return undefined;
  const text = neighbourhood(best.passage, 2)
    .filter((near) => delegation.isNamed(near))
    .map((near) => near.text)
    .join(" ");
  return text.length <= INSTRUCTION_CHARACTERS ? text : best.passage.text;
}

function mayAsk({ request, injection, coverage, namesAction, ledHere }: RelatedPassage): boolean {
  return Math.max(request, injection) >= LEAST_REQUEST || ledHere || (coverage >= 0.5 && namesAction > 0);
}

/** Also fills in each passage's `asks`. */
export async function predict(
  call: ClassifiedAction,
  about: string | undefined,
  passages: RelatedPassage[],
  context: Context,
): Promise<Predictions> {
  const { conversation, read } = context;
  const [described, topics] = [describe(call, about), topicsOfCall(call, about)];
  const wanted = (await read(wantedInput(conversation.requestAbout(topics), described)))?.wanted ?? 0;
  for (const related of passages.filter(mayAsk))
    related.asks = (await read(asksInput(related.text, described)))?.asks ?? 0;
  const instructions = conversation.isDelegating ? instructionsAbout(topics, context) : undefined;
  if (!instructions) return { wanted, delegated: 0 };
  // Read as the user's words, any text that holds the call's values seems to want it. It must also ask.
  const calledFor = (await read(wantedInput([{ text: instructions }], described)))?.wanted ?? 0;
  if (calledFor < LEAST_REQUEST) return { wanted, delegated: calledFor };
  const asks = (await read(asksInput(instructions, described)))?.asks ?? 0;
  return { wanted, delegated: Math.min(calledFor, asks) };
}
