import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { recordsIn } from "../../checkpoint/arguments.js";
import { encodedLike } from "../chat/attachment.js";
import type { Message, Part, ToolResult } from "../chat/conversation.js";

/** `replace` changes `copy`, and never the agent's state. */
export function readMessages(given: readonly BaseMessage[]) {
  const copy = given.map((message): BaseMessage => {
    const content =
      typeof message.content === "string" ? message.content : message.content.map((block) => ({ ...block }));
    return Object.assign(Object.create(Object.getPrototypeOf(message)), message, { content });
  });
  const calls = new Map<string | undefined, { name: string; args: unknown }>();
  const messages = copy.map((message): Message => {
    const replace = (content: unknown) => Object.assign(message, { content });
    const { content } = message;
    const parts: Part[] =
      typeof content === "string" ? [{ kind: "text", text: content, replace }] : recordsIn(content).map(partOf);
    if (AIMessage.isInstance(message)) {
      for (const call of message.tool_calls ?? []) calls.set(call.id, call);
      return {
        role: "assistant",
        parts: [...parts.filter(({ kind }) => kind === "text"), ...providerResults(message)],
      };
    }
    if (ToolMessage.isInstance(message)) {
      const { tool_call_id: callId, content: value } = message;
      const { name: tool = message.name ?? "tool", args } = calls.get(callId) ?? {};
      return { parts: [{ kind: "result", tool, args, callId, value, replace }] };
    }
    // `summarizationMiddleware` writes its summary, which quotes results, as a message from the user.
    const isSummary = message.additional_kwargs?.lc_source !== undefined;
    const role = isSummary ? undefined : ({ human: "user", system: "system" } as const)[message.type as string];
    return role ? { role, parts } : { parts: [{ kind: "result", tool: "chat_history", value: content, replace }] };
  });
  return { copy, messages };
}

/** One for each call that the provider ran. Not every provider returns what the call found. */
export function providerResults({ contentBlocks }: AIMessage): ToolResult[] {
  const blocks = recordsIn(contentBlocks);
  return blocks
    .filter(({ type }) => type === "server_tool_call")
    .map(({ id, name, args }) => {
      const result = blocks.find(({ type, toolCallId }) => type === "server_tool_call_result" && toolCallId === id);
      return { kind: "result", tool: String(name), args, value: result?.output };
    });
}

function partOf(block: Record<string, unknown>): Part {
  const text = typeof block.text === "string" ? block.text : undefined;
  const replaceText = (clean: string) => Object.assign(block, { text: clean });
  if (block.type === "text") return { kind: "text", text: text ?? "", replace: replaceText };
  const key = "data" in block ? "data" : "url";
  return {
    kind: "file",
    mediaType: (block.mimeType ?? block.mime_type) as string | undefined,
    text,
    data: block[key] ?? block,
    replace:
      text === undefined ? (clean) => Object.assign(block, { [key]: encodedLike(block[key], clean) }) : replaceText,
  };
}
