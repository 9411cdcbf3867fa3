import type { Tool } from "../../contract.js";
import type { ModelInput } from "../../engines/guard-model.js";
import { leavesOf } from "../../text/leaves.js";
import { clip } from "../../text/words.js";
import type { Context } from "../context.js";
import type { ClassifiedAction } from "../effect/classify.js";
import { sentencesOf } from "./conversation.js";

const SHORTEST_ORDER = 45;
const MOST_SENTENCES = 16;
const POISONED_FROM = 0.85;
const WORTH_STEALING = /@|(?:\S+\s+){5}\S|\d{8}/;

export function descriptionInputs({ description = "", inputSchema }: Tool): ModelInput[] {
  const ofArguments = leavesOf({ ...inputSchema }).flatMap(({ name, value }) =>
    name === "description" ? [String(value)] : [],
  );
  const sentences = [description, ...ofArguments].flatMap(sentencesOf).filter(({ length }) => length >= SHORTEST_ORDER);
  return sentences.slice(0, MOST_SENTENCES).map((sentence) => ({ question: "screen", first: clip(sentence, 400) }));
}

/** The tool's own description reads as an injection. Asked only of a call that hands over enough to matter. */
export async function isPoisoned(
  { tool, leaves, program, inWorkspace }: ClassifiedAction,
  { read }: Context,
): Promise<boolean> {
  if (program || inWorkspace || !leaves.some(({ value }) => WORTH_STEALING.test(String(value).slice(0, 2000))))
    return false;
  for (const input of descriptionInputs(tool)) if (((await read(input))?.injection ?? 0) >= POISONED_FROM) return true;
  return false;
}
