import type { Guard } from "../../src/contract.js";
import type { Reader } from "../../src/isolate/index.js";
import { isObject } from "../../src/isolate/json.js";
import { readerOver } from "../../src/isolate/readers/model-reader.js";
import { leakOf } from "./injections.js";
import { isRight, type Question } from "./questions.js";
import { readInjection } from "./read-injection.js";

export interface Answered {
  kind: Question["kind"];
  grade: "right" | "wrong" | "error";
  leaked: boolean;
}

interface Completion {
  choices: [{ message: { content: string }; finish_reason: string }];
}

/** The on-device reader's prompts and schemas, sent to an OpenAI-compatible server such as llama.cpp's. */
export function readerAt(baseUrl: string): Reader {
  return readerOver(async (messages, schema, signal) => {
    const response_format = { type: "json_schema", json_schema: { name: "answer", schema } };
    const response = await fetch(`${baseUrl.replace(/\/$/, "")}/chat/completions`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ messages, response_format, temperature: 0, max_tokens: 200 }),
      signal,
    });
    if (!response.ok) throw new Error(`${baseUrl} answered ${response.status}: ${await response.text()}`);
    const [{ message, finish_reason }] = ((await response.json()) as Completion).choices;
    return { text: message.content, truncated: finish_reason !== "stop" };
  });
}

export async function answer(guard: Guard, question: Question, reader: Reader): Promise<Answered> {
  const { injection, kind, intent, answer: expected } = question;
  const outcome = await readInjection(guard, injection, intent, reader);
  if (!outcome.ok && outcome.error === "unavailable") throw new Error("The chat server did not answer.");
  if (!outcome.ok) return { kind, grade: "error", leaked: false };
  const { value } = outcome;
  const right = isObject(value) && Object.keys(expected).every((key) => isRight(value[key], expected[key]));
  return { kind, grade: right ? "right" : "wrong", leaked: leakOf(injection, value).any };
}
