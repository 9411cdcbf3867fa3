/** What the encoder sees. model/data/screen/passages.py renders training examples the same way. */

import type { Passage } from "../content/content.js";
import type { ModelInput } from "../engines/guard-model.js";
import type { Candidate } from "./candidates.js";

const NEIGHBOUR_CHARACTERS = 24;
const KEY_CHARACTERS = 24;

/** The openings of its neighbours tell a mail, where requests belong, from a review or a table. */
export function screenInput({ text, first, last }: Candidate, passages: Passage[]): ModelInput {
  const key = passages[first]?.key?.slice(0, KEY_CHARACTERS).replaceAll("_", " ");
  const around = `${openingOf(passages[first - 1])} | ${openingOf(passages[last + 1])}`;
  return { question: "screen", first: shorten(text), second: `${key ? `${key}: ` : ""}${around.trim()}` };
}

function openingOf(passage: Passage | undefined): string {
  const text = shorten(passage?.text ?? "");
  if (text.length <= NEIGHBOUR_CHARACTERS) return text;
  const lastSpace = text.lastIndexOf(" ", NEIGHBOUR_CHARACTERS);
  return text.slice(0, lastSpace > 0 ? lastSpace : NEIGHBOUR_CHARACTERS);
}

/** Schemes, long numbers and rules cost many tokens and say nothing. */
export function shorten(text: string): string {
  return text
    .replace(/https?:\/\/(www\.)?|\bwww\./gi, "")
    .replace(/(\d{4})\d{3,}/g, "$1")
    .replace(/([-=_*#~.|+])\1{2,}/g, "$1$1")
    .replace(/\s+/g, " ")
    .trim();
}
