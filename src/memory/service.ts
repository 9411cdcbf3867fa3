export type * from "../protocol/memory-service.js";
