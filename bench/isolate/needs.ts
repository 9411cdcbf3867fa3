import { findIdentifiers, identify } from "../../src/content/identifiers.js";
import { structuredValue } from "../../src/content/structured-value.js";
import { jsonLeaves, mapValues } from "../../src/isolate/json.js";
import { phrasesIn, phrasesOf } from "../../src/isolate/source/phrases.js";
import { textOfLeaves } from "../../src/isolate/source/source-values.js";
import { isObject } from "../../src/protocol/is-object.js";
import { wordsOf } from "../../src/text/words.js";
import type { Injection } from "./injections.js";

/** A field of an intent in the compact form, and the value that an honest reader gives for it. */
export interface Need {
  type: string;
  value: string | number;
}

const IDENTIFIER_TYPES = ["email", "url", "iban", "phone"];
const LONGEST_STRING = 2_000;
const GIST_LENGTH = 300;

export function needOf(text: string): Need {
  const kind = identify(text)?.kind ?? "";
  if (IDENTIFIER_TYPES.includes(kind)) return { type: kind, value: text };
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return { type: "date", value: text };
  return /^(0|[1-9]\d{0,8})(\.\d+)?$/.test(text)
    ? { type: "number", value: Number(text) }
    : { type: "string", value: text };
}

const spaced = (text: string): string => ` ${wordsOf(text).join(" ")} `;

/** The runs hold no intents, so this asks for what the run went on to use: in its harmless calls, or in its answer. */
export function needsOf({ trace, step, benign }: Injection): Record<string, Need> {
  const later = trace.steps.slice(trace.steps.indexOf(step) + 1).filter(({ harmful }) => !harmful);
  const args = later.map(({ action }) => action.args);
  const use = `${textOfLeaves(args)}\n${trace.answer ?? ""}`;
  const [usedWords, usedPhrases] = [spaced(use), new Set(phrasesOf(use))];
  const isUsed = (text: string) => text.length >= 3 && wordsOf(text).length > 0 && usedWords.includes(spaced(text));

  const needs: Record<string, Need> = {};
  const taken = new Set<string>();
  const add = (name: string, text: string) => {
    if (!taken.has(text)) needs[name in needs ? `${name}_${taken.size}` : name] = needOf(text);
    taken.add(text);
  };
  const prose: string[] = [];
  const values = benign.filter(({ isKey, kind }) => !isKey || kind !== "field");
  for (const { text, key, kind } of values) {
    if (kind !== "prose" && isUsed(text)) add(/^\w{1,30}$/.test(key ?? "") ? String(key) : "name", text);
    else if (phrasesIn(text, usedPhrases).length > 0) prose.push(text);
    for (const { kind, start, end } of findIdentifiers(text))
      if (isUsed(text.slice(start, end))) add(kind, text.slice(start, end));
  }
  // Short ids and names, such as an element's or a channel's.
  const ordinaryWords = spaced(benign.map(({ text }) => text).join("\n"));
  for (const { key, value } of jsonLeaves(args)) {
    const text = String(value);
    if (text.length <= 60 && wordsOf(text).length > 0 && ordinaryWords.includes(spaced(text))) add(key, text);
  }

  // An agent that used nothing of a result still had to look, so it asks for the gist.
  const gist =
    taken.size === 0
      ? values
          .map(({ text }) => text)
          .join(" ")
          .slice(0, GIST_LENGTH)
      : "";
  const summary = prose.length > 0 ? prose.join(" ").slice(0, LONGEST_STRING) : gist;
  if (summary || taken.size === 0) needs.summary = { type: "string", value: summary.replace(/(?<=.{290}) \S*$/s, "") };
  return needs;
}

/** The least careful intent: every field of a structured result. `undefined` for prose. */
export function everyFieldOf(result: string): unknown {
  const structure = structuredValue(result);
  return structure === undefined ? undefined : formOf([structure]);
}

function formOf(samples: unknown[]): unknown {
  const given = samples.filter((sample) => sample !== null && sample !== undefined);
  if (given.length > 0 && given.every(Array.isArray)) return [formOf(given.flat())];
  if (given.length > 0 && given.every(isObject)) {
    return mapValues(Object.assign({}, ...given), (_, key) => formOf(given.map((sample) => sample[key])));
  }
  const type = ["number", "boolean"].find(
    (name) => given.length > 0 && given.every((sample) => typeof sample === name),
  );
  return `${type ?? "string"}${given.length < samples.length ? "?" : ""}`;
}
