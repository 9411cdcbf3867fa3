export { type Chat, type ChatOptions, createChat } from "../chat/create-chat.js";
