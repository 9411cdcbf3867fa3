export * from "../protocol/plain-input.js";
