export type { AdapterOptions, Answer } from "../checkpoint/options.js";
export { type AnswerOptions, answerStream } from "./answer-stream.js";
export { retrieved } from "./chat/retrieved.js";
export type { FrameworkOptions } from "./host-tools.js";
export { guardChat } from "./openai-agents/guard-chat.js";
export { guardTools } from "./openai-agents/guard-tools.js";
