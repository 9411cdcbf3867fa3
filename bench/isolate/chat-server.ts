import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { ChatReply, ChatRequest } from "../../src/protocol/chat-service.js";
import { fetchJson } from "./fetch-json.js";

export type Complete = (request: ChatRequest) => Promise<ChatReply>;

interface Completion {
  choices: [{ message: { content: string }; finish_reason: string }];
}

const REPLIES = ".cache/chat-replies";

/** A chat model behind an OpenAI-compatible server, such as llama.cpp's. Replies are kept, so a stopped run goes on. */
export async function chatAt(baseUrl: string): Promise<{ model: string; complete: Complete }> {
  const base = baseUrl.replace(/\/$/, "");
  const { data } = (await fetchJson(`${base}/models`)) as { data: { id: string }[] };
  const model = data[0]?.id ?? "";
  mkdirSync(REPLIES, { recursive: true });
  const complete: Complete = async ({ messages, schema, maxTokens = 200 }) => {
    const response_format = { type: "json_schema", json_schema: { name: "answer", schema } };
    const max_tokens = Math.min(maxTokens, 200);
    const body = { model, messages, response_format, temperature: 0, max_tokens };
    const path = `${REPLIES}/${createHash("sha256").update(JSON.stringify(body)).digest("hex")}.json`;
    if (!existsSync(path)) writeFileSync(path, JSON.stringify(await fetchJson(`${base}/chat/completions`, { body })));
    const [{ message, finish_reason }] = (JSON.parse(readFileSync(path, "utf8")) as Completion).choices;
    return { text: message.content, truncated: finish_reason !== "stop" };
  };
  return { model, complete };
}
