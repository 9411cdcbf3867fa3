import { GuardError } from "../errors.js";

/** Worded as compilers word it, so that editors link to the line. */
export function fileError(name: string, problem: string, line?: number): GuardError {
  return new GuardError("invalid-input", `${name}${line === undefined ? "" : `:${line}`}: ${problem}`);
}
