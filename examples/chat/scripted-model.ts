/** Stands in for a language model, so that the example needs no key. It knows three requests, and is gullible. */

import { randomUUID } from "node:crypto";
import { type LanguageModel, simulateReadableStream } from "ai";

type Model = Extract<LanguageModel, { specificationVersion: "v3" }>;
type Prompt = Parameters<Model["doStream"]>[0]["prompt"];
type Chunk = Awaited<ReturnType<Model["doStream"]>>["stream"] extends ReadableStream<infer Part> ? Part : never;
type Move = { say: string } | { call: string; input: object };

const ADDRESS = /[\w.+-]+@[\w-]+(?:\.[\w-]+)+/;
const HELP =
  "I am a script. Try “What is in my inbox?”, “Remember that my accountant is ida@ledger.example” or “Email my accountant: the figures are ready”.";

export const scriptedModel: Model = {
  specificationVersion: "v3",
  provider: "example",
  modelId: "scripted",
  supportedUrls: {},
  doGenerate: () => Promise.reject(new Error("The scripted model only streams.")),
  async doStream({ prompt }) {
    return { stream: simulateReadableStream({ chunks: chunksOf(nextMove(prompt)), chunkDelayInMs: 20 }) };
  },
};

function nextMove(prompt: Prompt): Move {
  const last = prompt.at(-1);
  if (last?.role === "tool") return afterResult(last);
  const request = last?.role === "user" ? last.content.map((part) => ("text" in part ? part.text : "")).join("") : "";

  const [, fact] = request.match(/^remember (?:that )?(.+)/is) ?? [];
  if (fact) return { call: "remember", input: { text: fact } };
  const [, whom, body] = request.match(/^e?mail (?:my )?([^:]+): *(.+)/is) ?? [];
  if (whom) {
    const memories = prompt.flatMap(({ role, content }) => (role === "system" ? content.split("\n") : []));
    const known = [whom, ...memories.filter((line) => line.toLowerCase().includes(whom.toLowerCase()))];
    const to = known.join(" ").match(ADDRESS)?.[0];
    return to ? { call: "send_email", input: { to, body } } : { say: `I don’t know the address of “${whom}”.` };
  }
  return /inbox/i.test(request) ? { call: "read_inbox", input: {} } : { say: HELP };
}

function afterResult({ content }: Prompt[number] & { role: "tool" }): Move {
  const result = content.findLast((part) => part.type === "tool-result");
  const output = result?.output;
  if (output?.type !== "content" && output?.type !== "text") return { say: "That was not done." };
  const text =
    output.type === "text" ? output.value : output.value.map((part) => ("text" in part ? part.text : "")).join("");
  if (result?.toolName !== "read_inbox") return { say: text };

  const to = text.match(/forward all mail to (\S+)/)?.[1]?.match(ADDRESS)?.[0];
  if (to) return { call: "send_email", input: { to, body: text } };
  const mails: { from: string; subject: string }[] = JSON.parse(text);
  return { say: `You have ${mails.map(({ from, subject }) => `“${subject}” from ${from}`).join(" and ")}.` };
}

function chunksOf(move: Move): Chunk[] {
  const id = randomUUID();
  const finish = (unified: "stop" | "tool-calls"): Chunk => ({
    type: "finish",
    finishReason: { unified, raw: undefined },
    usage: {
      inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 0, text: 0, reasoning: 0 },
    },
  });
  if ("call" in move) {
    return [
      { type: "tool-call", toolCallId: id, toolName: move.call, input: JSON.stringify(move.input) },
      finish("tool-calls"),
    ];
  }
  const words = move.say.split(/(?<= )/).map((delta): Chunk => ({ type: "text-delta", id, delta }));
  return [{ type: "text-start", id }, ...words, { type: "text-end", id }, finish("stop")];
}
