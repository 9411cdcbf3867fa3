import * as z from "zod";

const servedModel = z.object({ url: z.url(), libraryUrl: z.url(), contextWindow: z.int().min(256).optional() });

export const loadRequestSchema = z.object({
  model: z.union([z.string(), servedModel]).optional(),
  secondOpinion: z.boolean().optional(),
});

export const chatRequestSchema = z.object({
  messages: z
    .array(z.object({ role: z.enum(["system", "user", "assistant"]), content: z.string() }))
    .refine((messages) => messages.at(-1)?.role === "user", "must end with a message from the user")
    .refine(
      (messages) => !messages.slice(1).some(({ role }) => role === "system"),
      "may have a system message only first",
    ),
  schema: z.record(z.string(), z.unknown()).optional(),
  maxTokens: z.int().positive().optional(),
  temperature: z.number().min(0).optional(),
});

export const requestIdSchema = z.string();
export const revisionSchema = z.int().optional();
