import type { Action, Tool } from "../contract.js";
import { GuardError, messageOf } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { ChatMessage } from "../protocol/chat-service.js";
import { isObject } from "../protocol/is-object.js";
import { plainJson } from "../protocol/plain-json.js";
import { type Extraction, Failure } from "./extraction.js";
import type { Intent } from "./intent/compile-intent.js";
import { partial, type Shape, withoutOptionalNulls } from "./intent/shape.js";
import { type ReaderCalls, ReaderFault } from "./reader-calls.js";
import type { ChosenReader } from "./readers/choose-reader.js";
import { mergeParts, type PartAnswer, withFindings, withoutLists, withSettled } from "./readers/merge-parts.js";
import { recordChoiceFor } from "./readers/named-record.js";
import { readerMessages, requestFor } from "./readers/prompt.js";
import type { Source, View } from "./source/source.js";
import { splitText } from "./source/split-text.js";
import type { CallNode } from "./types.js";

export interface Reading {
  extraction: Extraction;
  node: CallNode;
  trace: Action[];
  intent: Intent;
  reader: ChosenReader;
  calls: ReaderCalls;
  warning?: string;
}

/** The prompt or the answer did not fit the reader. */
class Overflow extends Failure {}

const MOST_HALVINGS = 3;
const SHORTEST_PART = 400;
const PART = "One part of the result. The rest is read apart, so use null for what is not here";
const FINDINGS = "The result was read in parts, and each line is what one part gave. Combine them";

/** The reader's answer, not yet checked. */
export async function readSource(reading: Reading, source: Source, view: View): Promise<unknown> {
  const { reader, intent, trace, warning } = reading;
  const choice = reader.kind === "device" && recordChoiceFor(source.value("cleaned"), intent.shape, reader.window / 2);
  if (choice) {
    const messages = readerMessages({ trace, request: choice.request, text: choice.text, warning });
    const value = choice.valueFor(plainValueOf(await ask(reading, messages, choice.shape, [])));
    if (value !== undefined) return value;
  }
  return readInParts(reading, source.text(view));
}

/** Each part has a fresh reader. */
async function readInParts(reading: Reading, text: string): Promise<unknown> {
  const { extraction, node, intent, reader } = reading;
  let parts = splitText(text, reader.window);
  if (parts.length === 1) {
    extraction.update(node, { parts: 1 });
    try {
      return await converse(reading, text, intent.shape);
    } catch (error) {
      parts = halves(reading, text, error, 0);
    }
  }

  const answers: PartAnswer[] = [];
  const readPart = async (part: string, halvings: number): Promise<void> => {
    try {
      answers.push({ text: part, value: await readPartial(reading, part, PART) });
      extraction.update(node, { parts: answers.length });
    } catch (error) {
      for (const half of halves(reading, part, error, halvings)) await readPart(half, halvings + 1);
    }
  };
  for (const part of parts) await readPart(part, 0);

  const { value, disputed } = mergeParts(answers, intent.shape);
  return disputed ? withSettled(value, await settle(reading, answers)) : value;
}

function halves({ calls }: Reading, text: string, error: unknown, halvings: number): string[] {
  if (!(error instanceof Overflow) || halvings === MOST_HALVINGS || text.length < 2 * SHORTEST_PART) throw error;
  calls.replayEarlier();
  return splitText(text, Math.ceil(text.length * 0.6));
}

/** A total, a summary or the cheapest offer has to be worked out from what the parts gave. */
async function settle(reading: Reading, answers: PartAnswer[]): Promise<unknown> {
  const linesOf = (found: PartAnswer[]) => found.map(({ value }) => JSON.stringify(withoutLists(value))).join("\n");
  let findings = linesOf(withFindings(answers));
  for (;;) {
    const round: PartAnswer[] = [];
    for (const text of splitText(findings, reading.reader.window)) {
      round.push({ text, value: await readPartial(reading, text, FINDINGS) });
    }
    if (round.length === 1) return round[0]?.value;
    const shorter = linesOf(round);
    if (shorter.length > findings.length / 2)
      throw new Failure("budget", "The parts' answers are too long to combine.");
    findings = shorter;
  }
}

async function readPartial(reading: Reading, text: string, heading: string): Promise<unknown> {
  const { shape, fitsInPart } = reading.intent;
  const value = withoutOptionalNulls(await converse(reading, text, partial(shape), heading), shape);
  if (value !== null && !fitsInPart(value))
    throw new ReaderFault("shape", "The answer to one part did not fit the intent.");
  return value;
}

/** One reader's turns, until it gives a value. The budget of calls ends the loop. */
async function converse(reading: Reading, text: string, shape: Shape, heading?: string): Promise<unknown> {
  const { trace, warning, calls } = reading;
  let messages = readerMessages({ trace, request: requestFor(reading.intent.shape), text, heading, warning });
  for (;;) {
    const answer = await ask(reading, messages, shape, await calls.offered());
    if (!isObject(answer) || answer.call == null) return plainValueOf(answer);
    const { request, outcome } = await calls.make(answer.call);
    messages = [
      ...messages,
      { role: "assistant", content: `Call: ${request.tool} ${JSON.stringify(request.args)}` },
      {
        role: "user",
        content: `The call's outcome: ${JSON.stringify(outcome)}\nNow give the JSON that was asked for.`,
      },
    ];
  }
}

async function ask(
  { extraction, reader }: Reading,
  messages: ChatMessage[],
  shape: Shape,
  tools: Tool[],
): Promise<unknown> {
  const { signal } = extraction;
  signal.throwIfAborted();
  const request = structuredClone({ messages, schema: shape, tools });
  try {
    return await reader.read({ ...request, signal });
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof GuardError && error.code === "limit-exceeded") throw new Overflow("budget", error.message);
    throw new Failure("unavailable", `The reader failed: ${messageOf(error)}`);
  }
}

/** A copy, so that what is checked is what crosses. */
function plainValueOf(answer: unknown): unknown {
  try {
    if (!isObject(answer) || answer.value === undefined) throw new Error("A reader must give a value or a call.");
    return plainJson(answer.value, "value", LIMITS.argumentBytes);
  } catch (error) {
    throw new ReaderFault("shape", messageOf(error));
  }
}
