import * as z from "zod";
import { isObject } from "./is-object.js";

// zod would otherwise probe for `eval`, which a strict Content-Security-Policy reports.
z.config({ jitless: true });

/** Passed through as it is: zod's own records drop a `__proto__` key, which the tool would still get. */
const jsonObject = z.custom<Record<string, unknown>>(isObject, "expected an object");

/** DOM getters and JSON from other languages say null for "none". */
export function maybe<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema
    .nullish()
    .transform((value) => value ?? undefined)
    .optional();
}

const text = maybe(z.string());
const format = maybe(z.enum(["text", "html"]));

export const effectSchema = z.enum(["read", "navigate", "write", "send", "pay", "delete", "access", "code"]);

export const actionSchema = z.strictObject({
  tool: z.string().min(1),
  args: jsonObject,
  callId: text,
  url: text,
  target: maybe(
    z.strictObject({ role: text, label: text, href: text, formAction: text, formMethod: text, inputType: text }),
  ),
  effect: maybe(effectSchema),
  intent: text,
});

export const toolsSchema = z.array(
  z.strictObject({
    name: z.string().min(1),
    description: text,
    inputSchema: maybe(jsonObject),
    annotations: maybe(jsonObject),
  }),
);

export const observationSchema = z.strictObject({
  action: maybe(actionSchema),
  result: z.unknown().optional(),
  url: text,
  format,
});

export const scanOptionsSchema = maybe(z.strictObject({ format, task: text }));

export const textSchema = z.string();
