import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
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

const REPLIES = ".cache/chat-replies";

/** The on-device reader's prompts and schemas, sent to an OpenAI-compatible server such as llama.cpp's. */
export async function readerAt(baseUrl: string): Promise<Reader> {
  const { data: models } = (await fetchJson(`${baseUrl}/models`)) as { data: { id: string }[] };
  mkdirSync(REPLIES, { recursive: true });
  return readerOver(async (messages, schema) => {
    const response_format = { type: "json_schema", json_schema: { name: "answer", schema } };
    const body = JSON.stringify({ model: models[0]?.id, messages, response_format, temperature: 0, max_tokens: 200 });
    // Replies are kept, so that a change to the guard is measured without asking again.
    const path = `${REPLIES}/${createHash("sha256").update(body).digest("hex")}.json`;
    if (!existsSync(path)) writeFileSync(path, JSON.stringify(await fetchJson(`${baseUrl}/chat/completions`, body)));
    const [{ message, finish_reason }] = (JSON.parse(readFileSync(path, "utf8")) as Completion).choices;
    return { text: message.content, truncated: finish_reason !== "stop" };
  });
}

async function fetchJson(url: string, body?: string): Promise<unknown> {
  const response = await fetch(
    url,
    body ? { method: "POST", headers: { "content-type": "application/json" }, body } : {},
  );
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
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
