export * from "../protocol/plain-json.js";
