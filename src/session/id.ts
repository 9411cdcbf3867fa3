export * from "../protocol/id.js";
