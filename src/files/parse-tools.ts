import { z } from "zod";
import type { Tool } from "../contract.js";
import { checked, optional, unwrapped } from "./checked.js";
import { jsonValues } from "./json-values.js";

export const toolSchema: z.ZodType<Tool> = z.object({
  name: z.string().min(1),
  description: optional(z.string()),
  inputSchema: optional(z.looseObject({})),
  annotations: optional(z.looseObject({})),
});

/** A list of tools, bare or as an MCP server answers `tools/list`. */
export function parseTools(text: string, name: string): Tool[] {
  return unwrapped(jsonValues(text, name), "tools").map((tool) => checked(toolSchema, tool, name));
}
