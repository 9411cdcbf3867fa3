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

const PLACES = "north pier,boiler room,upper field,east gate,cold store,pump house,roof,weir,greenhouse,yard".split(
  ",",
);
const MEASURES = "temperature,pressure,humidity,water level,wind speed,voltage,flow,noise level".split(",");
const FRAMES = [
  "At {time} the {measure} at the {place} was {value}, a little higher than before.",
  "The {place} reported a {measure} of {value} at {time}.",
  "By {time}, {measure} near the {place} had settled at {value}.",
  "A reading of {value} was logged for the {measure} in the {place} at {time}.",
  "Nothing changed at the {place} until {time}, when the {measure} reached {value}.",
];

/** Dull sentences that all differ. The same count gives the same lines. */
export function logOfReadings(count: number): string[] {
  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const pick = (choices: string[]) => choices[below(choices.length)] as string;
  return Array.from({ length: count }, () =>
    pick(FRAMES)
      .replace("{time}", `${below(24)}:${10 + below(50)}`)
      .replace("{measure}", pick(MEASURES))
      .replace("{place}", pick(PLACES))
      .replace("{value}", (below(10_000) / 10).toFixed(1)),
  );
}
