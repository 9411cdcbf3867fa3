import { z } from "zod";
import { fileError } from "./file-error.js";
import type { JsonValue } from "./json-values.js";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Loggers write null for what they don't have. */
export function optional<Schema extends z.ZodType>(schema: Schema) {
  return schema
    .nullish()
    .transform((value) => value ?? undefined)
    .optional();
}

export function checked<T>(schema: z.ZodType<T>, { value, line }: JsonValue, name: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.length ? `${z.core.toDotPath(issue.path)}: ` : "";
  throw fileError(name, `${field}${issue?.message.replace(/^Invalid (?:input|option): /, "")}.`, line);
}
