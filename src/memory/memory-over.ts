export { memoryOver } from "../client/memory-over.js";
