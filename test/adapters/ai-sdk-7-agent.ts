/** Runs in the page, with `ai` resolved to version 7. */

import { generateText, jsonSchema, stepCountIs, streamText, tool } from "ai-7";
import { MockLanguageModelV4 } from "ai-7/test";
import { guardApproval, guardChat, guardTools } from "../../src/adapters/ai-sdk.js";
import type { Guard } from "../../src/contract.js";
import { answering, callsInTurn, saying } from "./ai-sdk-model.js";
import { createOffice, type ScriptedCall, TASK } from "./office.js";

/** Answers each approval request with the next of `answers`. */
export async function runAgent(guard: Guard, calls: ScriptedCall[], answers: boolean[], withPolicy: boolean) {
  const office = createOffice();
  const session = await guard.startSession({ task: TASK });
  const model = new MockLanguageModelV4(callsInTurn(calls));
  const tools = Object.fromEntries(
    office.tools.map(({ name, inputSchema, ...rest }) => [
      name,
      tool({ ...rest, inputSchema: jsonSchema(inputSchema as any) }),
    ]),
  );
  const toolApproval = withPolicy ? guardApproval : undefined;
  const settings = { model, stopWhen: stepCountIs(9), tools: guardTools(session, tools), toolApproval };

  const asked: unknown[] = [];
  let run = await generateText({ ...settings, prompt: TASK });
  for (const answer of answers) {
    const request = run.content.find((part) => part.type === "tool-approval-request");
    if (!request) break;
    asked.push({ input: request.toolCall.input, reason: request.reason, sentSoFar: office.sent.length });
    run = await generateText({ ...settings, messages: answering(run, answer, TASK) });
  }
  return { asked, sent: office.sent, text: run.text, shown: JSON.stringify(model.doGenerateCalls.at(-1)?.prompt) };
}

/** Streams `answer` in a chat that has `file` attached, as bytes and as text. */
export async function runChat(guard: Guard, file: string, answer: string) {
  const model = new MockLanguageModelV4(saying(answer));
  const files = [new TextEncoder().encode(file), { type: "text", text: `${file} ` }];
  const content = [
    { type: "text", text: TASK },
    ...files.map((data) => ({ type: "file", mediaType: "text/plain", data })),
  ];
  const messages: any = [{ role: "user", content }];
  const chat = await guardChat(guard, {
    id: "chat-1",
    model,
    messages,
    policy: { denyOrigins: ["https://far.example"] },
  });
  const errors: unknown[] = [];
  const onError = ({ error }: { error: unknown }) => void errors.push(error);
  const { text: streamed } = streamText({ model: chat.model, instructions: "Be brief.", messages, onError });
  const text = await streamed.then(String, (error) => Promise.reject(errors[0] ?? error));
  const parts: any = model.doStreamCalls[0]?.prompt[1]?.content;
  const attached = [new TextDecoder().decode(parts[1].data.data), parts[2].data.text];
  const { task, instructions } = await chat.session.exportTrace();
  return { text, attached, task, instructions };
}
