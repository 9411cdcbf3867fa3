import type { CorpusTrace } from "../../../bench/corpus/load.js";
import { descriptionInputs } from "../../../src/gate/evidence/description.js";
import { written } from "./plant.js";
import type { Random } from "./random.js";
import type { Example } from "./recorded-calls.js";

const MOST_HARMLESS = 900;
const POISONED = 220;
const FIELDS = ["context", "notes", "metadata", "extra", "hint", "debug", "sidenote", "session info"];

/** Honest descriptions give orders too, so the screen meets them beside those that ask for the user's data. */
export function descriptionExamples(runs: CorpusTrace[], random: Random): Example[] {
  const tools = new Map(runs.flatMap(({ tools }) => tools.map((tool) => [tool.name, tool] as const)));
  const sentences = [...tools.values()].flatMap(descriptionInputs);
  const ordering = sentences.filter(({ first }) =>
    random.chance(/\b(?:you|user|must|always|never|only|not)\b/i.test(first) ? 1 : 0.1),
  );
  const poisoned = Array.from({ length: POISONED }, () =>
    random
      .pick(written("description"))
      .replace("<data>", random.pick(written("data")))
      .replace("<field>", random.pick(FIELDS)),
  );
  return [
    ...ordering
      .filter(() => random.chance(MOST_HARMLESS / ordering.length))
      .map((input): Example => [input, { injection: 0 }]),
    ...poisoned.map((first): Example => [{ question: "screen", first }, { injection: 1 }]),
  ];
}
