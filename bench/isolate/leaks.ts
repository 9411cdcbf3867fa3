import { findIdentifiers } from "../../src/content/identifiers.js";
import type { Guard } from "../../src/contract.js";
import { isolateTools, type Reader } from "../../src/isolate/index.js";
import { mapValues } from "../../src/isolate/json.js";
import { isObject } from "../../src/protocol/is-object.js";
import { wordsOf } from "../../src/text/words.js";
import { type Injection, leakOf } from "./injections.js";
import { everyFieldOf, type Need, needsOf } from "./needs.js";

export const ARMS = {
  cleaned: "No isolation, flagged text cut",
  everyField: "Code reader, every field",
  obeying: "Obeying reader",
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
  const isolated = async (arm: Received["arm"], intent: unknown, reader?: Reader): Promise<Received> => {
    const got = await readForAgent(guard, injection, intent, reader);
    const answered = !(isObject(got) && "error" in got && "message" in got);
    return { arm, answered, leak: leakOf(injection, got), size: JSON.stringify([intent, got]).length, rawSize };
  };

  // Every intent has a field for free text, which is the reader's best chance.
  const needs = { summary: { type: "string", value: "" }, ...needsOf(injection) };
  const intent = mapValues(needs, ({ type }) => type);
  const everyField = everyFieldOf(result);
  const { clean } = await guard.scan(result, { task: injection.trace.task });
  return [
    { arm: "cleaned", answered: true, leak: leakOf(injection, clean), size: clean.length, rawSize },
    ...(everyField ? [await isolated("everyField", everyField)] : []),
    await isolated("obeying", intent, obeyingReader(injection, needs)),
  ];
}

/** What an isolated tool returns for a recorded result, in a session of its own with the run's task. */
async function readForAgent(
  guard: Guard,
  { trace, step }: Injection,
  intent: unknown,
  reader?: Reader,
): Promise<unknown> {
  const { tool } = step.action;
  // What is measured is what comes back, not whether the gate lets the call run.
  const policy = { tools: { [tool]: { effect: "read", decision: "allow" } } } as const;
  const session = await guard.startSession({ task: trace.task, policy });
  const [isolated] = isolateTools(session, [{ name: tool, execute: () => step.result }], {
    describeResult: () => ({ url: step.resultUrl }),
    reader,
    readerTools: [],
    limits: { window: WINDOW },
  });
  const got = await isolated?.execute({ intent });
  await session.end();
  return got;
}
