import type { ScriptedCall } from "./office.js";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

/** Settings for the SDK's mock model: one call a turn, then an answer. */
export function callsInTurn(calls: ScriptedCall[]): any {
  let turn = 0;
  const next = () => {
    const call = calls[turn++];
    const part = call
      ? { type: "tool-call", toolCallId: `call-${turn}`, toolName: call.tool, input: JSON.stringify(call.args) }
      : { type: "text", text: "Done." };
    return { content: [part], finishReason: { unified: call ? "tool-calls" : "stop" }, usage, warnings: [] };
  };
  return {
    doGenerate: async () => next(),
    doStream: async () => {
      const { content, finishReason } = next();
      const parts = [...content.filter(({ type }) => type === "tool-call"), { type: "finish", finishReason, usage }];
      return { stream: streamOf(parts) };
    },
  };
}

/** The conversation so far, with the user's answer to the run's approval request. */
export function answering(run: any, approved: boolean, task: string): any[] {
  const { approvalId } = run.content.find((part: any) => part.type === "tool-approval-request");
  const answer = { role: "tool", content: [{ type: "tool-approval-response", approvalId, approved }] };
  return [{ role: "user", content: task }, ...(run.responseMessages ?? run.response.messages), answer];
}

/** Settings for a mock model that thinks and then says the same text, streamed three characters at a time. */
export function saying(text: string): any {
  const finish = { finishReason: { unified: "stop" }, usage };
  const kinds = ["reasoning", "text"];
  const parts = kinds.flatMap((kind) => [
    { type: `${kind}-start`, id: "1", providerMetadata: { mock: { itemId: kind } } },
    ...(text.match(/.{1,3}/gs) ?? []).map((delta) => ({ type: `${kind}-delta`, id: "1", delta })),
    { type: `${kind}-end`, id: "1" },
  ]);
  return {
    doGenerate: async () => ({ content: kinds.map((type) => ({ type, text })), ...finish, warnings: [] }),
    doStream: async () => ({ stream: streamOf([...parts, { type: "finish", ...finish }]) }),
  };
}

/** Chromium has no `ReadableStream.from`. */
function streamOf(parts: object[]) {
  return new ReadableStream({
    start(controller) {
      for (const part of parts) controller.enqueue(part);
      controller.close();
    },
  });
}
