import type * as z from "zod";
import { GuardError } from "../errors.js";

/** `value` as `schema` reads it, or `invalid-input` with the path of the first wrong field. */
export function parse<T>(schema: z.ZodType<T>, value: unknown, fieldName: string): T {
  const outcome = schema.safeParse(value);
  if (outcome.success) return outcome.data;
  const [issue] = outcome.error.issues;
  const path = (issue?.path ?? []).map((part) => (typeof part === "number" ? `[${part}]` : `.${String(part)}`));
  const problem = issue?.message.replace(/^Invalid (?:input|option): /, "") ?? "is not valid";
  throw new GuardError("invalid-input", `${fieldName}${path.join("")}: ${problem}.`);
}
