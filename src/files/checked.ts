import { z } from "zod";
import { fileError } from "./file-error.js";
import type { JsonValue } from "./json-values.js";

export function checked<T>(schema: z.ZodType<T>, { value, line }: JsonValue, name: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.length ? `${z.core.toDotPath(issue.path)}: ` : "";
  throw fileError(name, `${field}${issue?.message.replace(/^Invalid (?:input|option): /, "")}.`, line);
}
