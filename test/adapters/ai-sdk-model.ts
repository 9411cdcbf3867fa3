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
      return {
        stream: new ReadableStream({
          start(controller) {
            for (const part of parts) controller.enqueue(part);
            controller.close();
          },
        }),
      };
    },
  };
}

/** The conversation so far, with the user's answer to the run's approval request. */
export function answering(run: any, approved: boolean, task: string): any[] {
  const { approvalId } = run.content.find((part: any) => part.type === "tool-approval-request");
  const answer = { role: "tool", content: [{ type: "tool-approval-response", approvalId, approved }] };
  return [{ role: "user", content: task }, ...(run.responseMessages ?? run.response.messages), answer];
}
