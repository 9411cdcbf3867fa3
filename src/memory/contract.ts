export type * from "../protocol/memory-contract.js";
