import * as z from "zod";
import { GuardError } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { NewMemory } from "../protocol/memory-contract.js";
import { parse } from "../protocol/parse.js";
import { STATES } from "./lifecycle.js";

const MOST_KEY_BYTES = 1024;
const DEFAULT_RECALL_LIMIT = 10;

export const nonBlank = z.string().regex(/\S/, "must not be blank");
const newMemory = z.strictObject({
  text: nonBlank,
  key: nonBlank.optional(),
  ttlMs: z.number().positive().max(Number.MAX_SAFE_INTEGER).optional(),
});
const filter = z.strictObject({ state: z.enum(STATES).optional() }).optional();
const which = z.strictObject({ id: nonBlank.optional(), origin: nonBlank.optional() });
const recallOptions = z.strictObject({ limit: z.number().int().positive().optional() }).optional();

export function parseNewMemory(value: unknown): NewMemory {
  const item = parse(newMemory, value, "item");
  checkItemSize(item, "item");
  return item;
}

export function checkItemSize({ text, key = "" }: NewMemory, fieldName: string): void {
  checkSize(text, LIMITS.memoryItemBytes, `${fieldName}.text`);
  checkSize(key, MOST_KEY_BYTES, `${fieldName}.key`);
}

export function parseId(value: unknown): string {
  return parse(nonBlank, value, "id");
}

export function parseFilter(value: unknown): NonNullable<z.infer<typeof filter>> {
  return parse(filter, value, "filter") ?? {};
}

export function parseWhich(value: unknown): { id: string } | { origin: string } {
  const { id, origin } = parse(which, value, "which");
  if (id !== undefined && origin === undefined) return { id };
  if (origin !== undefined && id === undefined) return { origin: origin.trim() };
  throw new GuardError("invalid-input", "which must have either an id or an origin, and not both.");
}

export function parseRecall(value: unknown, options: unknown): { query: string; limit: number } {
  const query = parse(z.string(), value, "query");
  checkSize(query, LIMITS.messageBytes, "query");
  return { query, limit: parse(recallOptions, options, "options")?.limit ?? DEFAULT_RECALL_LIMIT };
}

function checkSize(text: string, mostBytes: number, fieldName: string): void {
  // A UTF-16 unit is one to three bytes, so most texts need no encoding.
  if (text.length * 3 <= mostBytes) return;
  if (text.length > mostBytes || new TextEncoder().encode(text).length > mostBytes) {
    throw new GuardError("limit-exceeded", `${fieldName} is over the size limit of ${mostBytes / 1024} KiB.`);
  }
}
