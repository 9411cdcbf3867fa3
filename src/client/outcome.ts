export * from "../protocol/outcome.js";
