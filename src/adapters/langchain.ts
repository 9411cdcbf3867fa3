import { type BaseMessageLike, coerceMessageLikeToMessage } from "@langchain/core/messages";
import type { AgentMiddleware } from "langchain";
import type { Guard, Session } from "../contract.js";
import { refuseUnknownFields } from "../protocol/known-fields.js";
import { type ChatStart, openSession } from "./chat/conversation.js";
import { checkFrameworkOptions, type FrameworkOptions } from "./host-tools.js";
import { middlewareFor } from "./langchain/middleware.js";
import { readMessages } from "./langchain/read-messages.js";

export type { AdapterOptions, Answer } from "../checkpoint/options.js";
export { type AnswerOptions, answerStream } from "./answer-stream.js";
export { retrieved } from "./chat/retrieved.js";
export type { FrameworkOptions };

/**
 * Middleware for `createAgent`. A refused call becomes an error `ToolMessage`. Without `onConfirm`, a
 * `confirm` verdict interrupts the run as `humanInTheLoopMiddleware` does, if the run has a checkpointer.
 */
export function guardMiddleware(session: Session, options: FrameworkOptions = {}): AgentMiddleware {
  checkFrameworkOptions(options);
  return middlewareFor(session, options, { followsChat: false });
}

/**
 * Starts or resumes a chat's session. The middleware also follows the chat's messages.
 * `messages` is what you pass to the agent, and can be left out when you resume after an interrupt.
 */
export async function guardChat(
  guard: Guard,
  chat: ChatStart & { messages?: string | readonly BaseMessageLike[] },
  options: FrameworkOptions = {},
): Promise<{ session: Session; middleware: AgentMiddleware }> {
  refuseUnknownFields(chat, ["id", "messages", "policy"], "chat");
  checkFrameworkOptions(options);
  const given = typeof chat.messages === "string" ? [chat.messages] : (chat.messages ?? []);
  const session = await openSession(guard, chat, readMessages(given.map(coerceMessageLikeToMessage)).messages);
  return { session, middleware: middlewareFor(session, options, { followsChat: true }) };
}
