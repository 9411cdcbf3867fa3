/** Checked by hand: zod would take most of the main thread's budget. The service checks the policy's shape. */

import type { GuardOptions } from "../contract.js";
import { GuardError } from "../errors.js";
import { isObject } from "../protocol/is-object.js";
import { refuseUnknownFields } from "../protocol/known-fields.js";
import { plainValue } from "../protocol/plain-input.js";

type Rule = [expected: string, holds: (value: unknown) => boolean];

const TEXT: Rule = ["a string that is not empty", (value) => typeof value === "string" && value !== ""];

const RULES: Record<keyof GuardOptions, Rule> = {
  name: TEXT,
  storage: TEXT,
  engine: ['"auto", "webgpu" or "cpu"', (value) => value === "auto" || value === "webgpu" || value === "cpu"],
  assetsUrl: TEXT,
  worker: ["a Worker", (value) => typeof (value as Worker | null)?.postMessage === "function"],
  policy: ["an object", isObject],
  onProgress: ["a function", (value) => typeof value === "function"],
};

export function checkOptions(options: GuardOptions): GuardOptions {
  if (!isObject(options)) throw new GuardError("invalid-input", "options must be an object.");
  refuseUnknownFields(options, Object.keys(RULES), "options");
  for (const [name, value] of Object.entries(options)) {
    const [expected, holds] = RULES[name as keyof GuardOptions];
    if (value !== undefined && !holds(value)) {
      throw new GuardError("invalid-input", `options.${name} must be ${expected}.`);
    }
  }
  return { ...options, policy: plainValue(options.policy as GuardOptions["policy"], "policy") };
}
