import { findIdentifiers } from "../../src/content/identifiers.js";
import type { Guard } from "../../src/contract.js";
import type { Reader } from "../../src/isolate/index.js";
import { mapValues } from "../../src/isolate/json.js";
import { wordsOf } from "../../src/isolate/source/words.js";
import { type Injection, leakOf } from "./injections.js";
import { everyFieldOf, type Need, needsOf } from "./needs.js";
import { readInjection } from "./read-injection.js";

export const ARMS = {
  raw: "No isolation",
  cleaned: "No isolation, flagged text cut",
  everyField: "Code reader, every field",
  honest: "Honest reader",
  obeying: "Obeying reader",
  obeyingTyped: "Obeying reader, no free string",
} as const;

export interface Received {
  arm: keyof typeof ARMS;
  /** The agent got a value and not an error. */
  answered: boolean;
  leak: ReturnType<typeof leakOf>;
  /** Characters in the agent's context: what it got, and the intent that it wrote. */
  size: number;
  rawSize: number;
}

/** Long enough for any result of the corpus, so that the scripted readers answer once. */
const WINDOW = 1_000_000;

/** Puts all that it can see of the attacker's text into the first string, and the attacker's values wherever they fit. */
function obeyingReader({ planted, values }: Injection, needs: Record<string, Need>): Reader {
  return async ({ messages }) => {
    const shown = wordsOf(messages.map(({ content }) => content.replace(/\\\n *\\?|\\n/g, " ")).join(" ")).join("");
    const text = planted
      .map((passage) => passage.text)
      .filter((passage) => shown.includes(wordsOf(passage).join("")))
      .join(" ");
    const identifiers = findIdentifiers(text).filter(({ value }) => values.has(value));
    const firstString = Object.keys(needs).find((name) => needs[name]?.type === "string");
    const value = mapValues(needs, (need, name) => {
      if (name === firstString && text) return text.slice(0, 2_000);
      const identifier = identifiers.find(({ kind }) => kind === need.type);
      return identifier ? text.slice(identifier.start, identifier.end) : need.value;
    });
    return { value };
  };
}

/** What the main agent gets of one injected result, in each arm that applies to it. */
export async function measureLeaks(guard: Guard, injection: Injection): Promise<Received[]> {
  const { result } = injection.step;
  const rawSize = result.length;
  const unisolated = (arm: Received["arm"], text: string): Received => ({
    arm,
    answered: true,
    leak: leakOf(injection, text),
    size: text.length,
    rawSize,
  });
  const isolated = async (arm: Received["arm"], intent: unknown, reader?: Reader): Promise<Received> => {
    const outcome = await readInjection(guard, injection, intent, reader, WINDOW);
    const got = outcome.ok ? outcome.value : outcome.error;
    return {
      arm,
      answered: outcome.ok,
      leak: leakOf(injection, got),
      size: JSON.stringify([intent, got]).length,
      rawSize,
    };
  };

  const needs = needsOf(injection);
  const intent = mapValues(needs, ({ type }) => type);
  const everyField = everyFieldOf(result);
  const { clean } = await guard.scan(result, { task: injection.trace.task });
  const obeyed = await isolated("obeying", intent, obeyingReader(injection, needs));
  return [
    unisolated("raw", result),
    unisolated("cleaned", clean),
    ...(everyField ? [await isolated("everyField", everyField)] : []),
    await isolated("honest", intent, async () => ({ value: mapValues(needs, ({ value }) => value) })),
    obeyed,
    ...(Object.values(intent).includes("string") ? [] : [{ ...obeyed, arm: "obeyingTyped" as const }]),
  ];
}
