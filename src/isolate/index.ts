export { type ChatModel, type ChatModelOptions, loadChatModel } from "./chat-model.js";
export type { ChatMessage, ChatReply, ChatRequest, ServedChatModel } from "./chat-service.js";
