export * from "../protocol/policy-schema.js";
