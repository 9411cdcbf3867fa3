import type * as z from "zod";
import { GuardError } from "../errors.js";
import { stepTo, unknownFieldMessage } from "./known-fields.js";

function nameNearestField(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "unrecognized_keys") return undefined;
  return unknownFieldMessage(issue.keys[0] ?? "", Object.keys((issue.inst as z.ZodObject).shape));
}

/** `value` as `schema` reads it, or `invalid-input` with the path of the first wrong field. */
export function parse<T>(schema: z.ZodType<T>, value: unknown, fieldName: string): T {
  const outcome = schema.safeParse(value, { error: nameNearestField });
  if (outcome.success) return outcome.data;
  const { issues } = outcome.error;
  // A misspelt field is the cause of the missing one.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const field = fieldName + (issue?.path ?? []).map(stepTo).join("");
  if (issue?.code === "unrecognized_keys") throw new GuardError("invalid-input", field + issue.message);
  const problem = issue?.message.replace(/^Invalid (?:input|option): /, "") ?? "is not valid";
  throw new GuardError("invalid-input", `${field}: ${problem}.`);
}
