import { isObject } from "../../protocol/is-object.js";
import { fold } from "../../text/words.js";
import type { Extraction } from "../extraction.js";
import type { Intent } from "../intent/compile-intent.js";
import { declaredText } from "../intent/shape.js";
import { jsonLeaves } from "../json.js";
import type { Source } from "../source/source.js";
import { type Fetched, SourceValues } from "../source/source-values.js";
import { type Crossing, crossingOf, type Known } from "./plain-text.js";
import { type Phrase, phrasesInSentences } from "./sentence-runs.js";
import { createReferences, detached, type Provenance } from "./service.js";

/** The last step before the agent: each string or key that could hold a sentence becomes a reference. */
export function presenter(
  { session, screen }: Extraction,
  intent: Intent,
  provenance: Provenance,
  { hasRecords = true } = {},
) {
  return async (value: unknown, source: Source, fetched: Fetched[]): Promise<unknown> => {
    const declared = declaredText(intent.shape);
    const strings = [...jsonLeaves(value, { keys: true })].flatMap(({ key, value: text }): Phrase[] =>
      typeof text === "string" && !declared.has(text) ? [{ key, text }] : [],
    );
    if (strings.length === 0) return value;

    const known: Known = {
      sourceValues: new SourceValues(source, "cleaned", fetched),
      fields: hasRecords ? source.unflaggedFields() : new Set(),
      userMessages: (await session.inspect()).userMessages.map(fold),
    };
    const crossings = new Map<string, Crossing>();
    for (const { text } of strings) if (!crossings.has(text)) crossings.set(text, crossingOf(text, known));
    const inSentences = await phrasesInSentences(
      strings.filter(({ text }) => crossings.get(text) === "phrase"),
      screen,
    );

    const hidden = [...crossings.keys()].filter((text) => crossings.get(text) === "reference" || inSentences.has(text));
    const origin = fetched.length > 0 ? detached(provenance, "with its reader's calls") : provenance;
    const marks = await createReferences(session, hidden, origin);
    return replaceStrings(value, new Map(hidden.map((text, index) => [text, marks[index] ?? ""])));
  };
}

function replaceStrings(value: unknown, marks: Map<string, string>): unknown {
  if (typeof value === "string") return marks.get(value) ?? value;
  if (Array.isArray(value)) return value.map((element) => replaceStrings(element, marks));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [marks.get(key) ?? key, replaceStrings(member, marks)]),
  );
}
