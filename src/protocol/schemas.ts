import * as z from "zod";

// zod would otherwise probe for `eval`, which a strict Content-Security-Policy reports.
z.config({ jitless: true });

/** Passed through as it is: zod's own records drop a `__proto__` key, which the tool would still get. */
const jsonObject = z.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  "expected an object",
);

/** DOM getters and JSON from other languages say null for "none". */
function maybe<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema
    .nullish()
    .transform((value) => value ?? undefined)
    .optional();
}

const text = maybe(z.string());
const format = maybe(z.enum(["text", "html"]));

export const effectSchema = z.enum(["read", "navigate", "write", "send", "pay", "delete", "access", "code"]);

export const actionSchema = z.object({
  tool: z.string().min(1),
  args: jsonObject,
  callId: text,
  url: text,
  target: maybe(z.object({ role: text, label: text, href: text, formAction: text, formMethod: text, inputType: text })),
  effect: maybe(effectSchema),
});

export const toolsSchema = z.array(
  z.object({
    name: z.string().min(1),
    description: text,
    inputSchema: maybe(jsonObject),
    annotations: maybe(jsonObject),
  }),
);

export const observationSchema = z.object({
  action: maybe(actionSchema),
  result: z.unknown().optional(),
  url: text,
  format,
});

export const startSchema = z.object({ task: z.string(), tools: maybe(toolsSchema) });

export const scanOptionsSchema = maybe(z.object({ format, task: text }));

export const textSchema = z.string();
