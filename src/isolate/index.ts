export type { ChatMessage, ChatReply, ChatRequest, ServedChatModel } from "../protocol/chat-service.js";
export { type ChatModel, type ChatModelOptions, loadChatModel } from "./chat-model.js";
export { extract } from "./extract.js";
export { type IsolateToolsOptions, isolateTools } from "./isolate-tools.js";
export { isolation } from "./isolation.js";
export { ISOLATION_INSTRUCTIONS } from "./references/tools.js";
export type {
  CallNode,
  ExtractError,
  ExtractOptions,
  IsolationLimits,
  IsolationOptions,
  Outcome,
  Reader,
  ReaderAnswer,
  ReaderRequest,
} from "./types.js";
