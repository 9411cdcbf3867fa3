export type { AdapterOptions, Answer } from "../checkpoint/options.js";
export { type ChatOptions, type GuardedChat, guardChat } from "./ai-sdk/guard-chat.js";
export { guardApproval, guardTools } from "./ai-sdk/guard-tools.js";
export { type AnswerOptions, answerStream } from "./answer-stream.js";
export { retrieved } from "./chat/retrieved.js";
export type { FrameworkOptions } from "./host-tools.js";
