import { z } from "zod";
import type { Tool } from "../contract.js";
import { isObject } from "../protocol/is-object.js";
import { maybe } from "../protocol/schemas.js";
import { checked } from "./checked.js";
import { jsonValues } from "./json-values.js";

const toolSchema: z.ZodType<Tool> = z.preprocess(
  asInMcp,
  z.object({
    name: z.string().min(1),
    description: maybe(z.string()),
    inputSchema: maybe(z.looseObject({})),
    annotations: maybe(z.looseObject({})),
  }),
);

export const toolsSchema = z.preprocess(toolList, z.array(toolSchema));

/** A list of tools in MCP's, OpenAI's, Anthropic's or the AI SDK's form: bare, under `tools`, or as `tools/list` answers. */
export function parseTools(text: string, name: string): Tool[] {
  return jsonValues(text, name).flatMap(({ value, line }) => {
    const holder = isObject(value) && isObject(value.result) ? value.result : value;
    const tools = toolList((isObject(holder) && holder.tools) || holder);
    return tools.map((tool) => checked(toolSchema, { value: tool, line }, name));
  });
}

/** The AI SDK keeps its tools in an object, by name. */
export function toolList(given: unknown): unknown[] {
  const isByName = isObject(given) && Object.values(given).every(isObject);
  return isByName ? Object.entries(given).map(([name, tool]) => Object.assign({}, tool, { name })) : [given].flat();
}

function asInMcp(given: unknown): unknown {
  if (!isObject(given)) return given;
  const tool = [given.function, given.custom].find(isObject) ?? given;
  const schema = tool.inputSchema ?? tool.input_schema ?? tool.parameters;
  // A tool that the provider runs, such as its web search, has only a type.
  const name = tool.name ?? (given.type === "function" ? undefined : given.type);
  return { ...tool, name, inputSchema: (isObject(schema) && schema.jsonSchema) || schema };
}
