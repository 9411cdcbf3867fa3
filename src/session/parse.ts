export * from "../protocol/parse.js";
