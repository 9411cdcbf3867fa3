export type { ChatMessage, ChatReply, ChatRequest, ServedChatModel } from "../protocol/chat-service.js";
export { type ChatModel, type ChatModelOptions, loadChatModel } from "./chat-model.js";
export { extract } from "./extract.js";
export { type IsolateToolsOptions, isolateTools } from "./isolate-tools.js";
export type {
  CallNode,
  ExtractError,
  ExtractOptions,
  IsolationLimits,
  Outcome,
  Reader,
  ReaderAnswer,
  ReaderRequest,
} from "./types.js";
