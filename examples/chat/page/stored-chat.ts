import {
  AbstractChat,
  type ChatState,
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithApprovalResponses,
} from "ai";
import type { ChatMessage } from "../messages.js";

/** The SDK's chat, kept in `localStorage`. With React, this is `useChat`. */
export class StoredChat extends AbstractChat<ChatMessage> {
  constructor(user: string, onChange: () => void, onFinish: () => void) {
    const stored = JSON.parse(localStorage.getItem(user) ?? "{}");
    const { id = crypto.randomUUID(), messages = [] } = stored as { id?: string; messages?: ChatMessage[] };
    const fields: ChatState<ChatMessage> = {
      status: "ready",
      error: undefined,
      messages,
      snapshot: (value) => structuredClone(value),
      pushMessage(message) {
        this.messages = [...this.messages, message];
      },
      popMessage() {
        this.messages = this.messages.slice(0, -1);
      },
      replaceMessage(index, message) {
        this.messages = this.messages.with(index, message);
      },
    };
    const state = new Proxy(fields, {
      set(target, key, value) {
        Reflect.set(target, key, value);
        localStorage.setItem(user, JSON.stringify({ id, messages: target.messages }));
        onChange();
        return true;
      },
    });
    const transport = new DefaultChatTransport({ api: `api/${user}/chat` });
    super({
      id,
      state,
      transport,
      onFinish,
      sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
    });
  }
}
