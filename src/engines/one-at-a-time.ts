import { createQueue } from "../protocol/queue.js";

/** Two web-llm engines that load at once spoil each other, so every load in this Worker goes through here. */
export const oneAtATime = createQueue();
