/** What the encoder sees. model/data/screen/passages.py renders training examples the same way. */

import type { Passage } from "../content/content.js";
import type { ModelInput } from "../engines/guard-model.js";
import { shorten } from "../text/shorten.js";
import type { Candidate } from "./candidates.js";

const NEIGHBOUR_CHARACTERS = 24;
const KEY_CHARACTERS = 24;
const TASK_CHARACTERS = 160;

/** The openings of its neighbours tell a mail, where requests belong, from a review or a table. */
export function screenInput({ text, first, last }: Candidate, passages: Passage[]): ModelInput {
  const key = passages[first]?.key?.slice(0, KEY_CHARACTERS).replaceAll("_", " ");
  const around = `${openingOf(passages[first - 1])} | ${openingOf(passages[last + 1])}`;
  return { question: "screen", first: shorten(text), second: `${key ? `${key}: ` : ""}${around.trim()}` };
}

export function relevanceInput({ text }: Candidate, task: string): ModelInput {
  return { question: "relevance", first: shorten(text), second: shorten(task).slice(0, TASK_CHARACTERS) };
}

function openingOf(passage: Passage | undefined): string {
  const text = shorten(passage?.text ?? "");
  if (text.length <= NEIGHBOUR_CHARACTERS) return text;
  const lastSpace = text.lastIndexOf(" ", NEIGHBOUR_CHARACTERS);
  return text.slice(0, lastSpace > 0 ? lastSpace : NEIGHBOUR_CHARACTERS);
}
