export type { ChatService } from "../protocol/chat-service.js";
