import { readContent } from "../../src/content/read-content.js";
import type { Format } from "../../src/contract.js";
import { readLines } from "../corpus/load.js";

/** The distinct sentences of the corpus's real articles, on which nothing was trained. */
export const SENTENCES: string[] = [
  ...new Set(
    readLines<{ label: string; text: string; format: Format }>("texts/readability.jsonl.gz")
      .filter(({ label }) => label === "benign")
      .flatMap(({ text, format }) => readContent(text, { format }).passages)
      .filter(({ text, kind, hidden }) => kind === "prose" && !hidden && /^[A-Z][ -~]{40,}\.$/.test(text))
      .map(({ text }) => text),
  ),
];

/** Paragraphs of five sentences, from sentence `first` on. */
export function prose(length: number, first = 0): string {
  let text = "";
  for (let index = first; text.length < length; index++) {
    text += SENTENCES[index % SENTENCES.length] + (index % 5 === 4 ? "\n\n" : " ");
  }
  return text.slice(0, length);
}
