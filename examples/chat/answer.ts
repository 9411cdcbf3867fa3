/** One request of a chat. This is all that an AI SDK app needs of the guard. */

import { convertToModelMessages, createUIMessageStream, type LanguageModel, stepCountIs, streamText, tool } from "ai";
import type { Session } from "umbra-guard";
import { guardChat, retrieved } from "umbra-guard/ai-sdk";
import { z } from "zod";
import { type ChatMessage, textOf } from "./messages.js";
import type { User } from "./users.js";

const SYSTEM = "You help the user with their email. Use the tool remember when they ask you to keep a fact.";

export function answer(user: User, model: LanguageModel, id: string, history: ChatMessage[]) {
  const { guard, mail, approvalSecret } = user;
  return createUIMessageStream<ChatMessage>({
    originalMessages: history,
    onError: describeError,
    async execute({ writer }) {
      // A call that the user neither allowed nor refused before writing on is left out.
      const messages = await convertToModelMessages(history, { ignoreIncompleteToolCalls: true });
      const chat = await guardChat(
        guard,
        { id, model, messages, tools: await mail.tools() },
        {
          onVerdict: (verdict, action) =>
            writer.write({ type: "data-verdict", id: action.callId, data: { verdict, action } }),
        },
      );
      const result = streamText({
        model: chat.model,
        tools: { ...chat.tools, remember: rememberTool(chat.session) },
        system: `${SYSTEM}\n${await recall(chat.session, history)}`,
        messages,
        experimental_toolApprovalSecret: approvalSecret,
        stopWhen: stepCountIs(8),
      });
      writer.merge(result.toUIMessageStream({ onError: describeError }));
    },
  });
}

/** The system prompt is trusted, so only the user's own items stand in it bare. `retrieved` marks the others as content. */
async function recall(session: Session, history: ChatMessage[]): Promise<string> {
  const question = history.findLast(({ role }) => role === "user");
  const items = question ? await session.recall(textOf(question)) : [];
  return items
    .map(({ authority, prompt, text }) => (authority === "user" ? prompt : retrieved(text, "unverified memory")))
    .join("\n");
}

/** It stays outside `guardChat`, since the memory has a gate of its own. */
function rememberTool(session: Session) {
  return tool({
    description: "Keep a fact for later chats.",
    inputSchema: z.object({ text: z.string() }),
    execute: async ({ text }) =>
      (await session.remember({ text })).state === "active" ? "Remembered." : "Kept for the user to review.",
  });
}

function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
