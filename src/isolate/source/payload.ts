import { mcpPartsOf } from "../../content/mcp.js";
import { structuredValue } from "../../content/structured-value.js";
import { isObject } from "../../protocol/is-object.js";
import type { JsonObject } from "../json.js";

interface McpResult {
  content: JsonObject[];
  structuredContent?: unknown;
}

/** Some hosts pass on only the `content` of an MCP result. */
function inEnvelope(result: unknown): unknown {
  return Array.isArray(result) && mcpPartsOf(result).size > 0 ? { content: result } : result;
}

function isMcpResult(result: unknown): result is McpResult {
  if (!isObject(result) || !Array.isArray(result.content)) return false;
  const isEnvelope = Object.keys(result).every((key) => /^(content|structuredContent|isError|_meta)$/.test(key));
  return isEnvelope && mcpPartsOf(result).size === result.content.length;
}

export function isMcpError(result: unknown): boolean {
  return isObject(result) && result.isError === true;
}

/** The objects and lists that a result holds, without the text or the envelope that they came in. */
export function structuresOf(given: unknown): unknown[] {
  const result = inEnvelope(given);
  if (typeof result === "string") return [structuredValue(result)].filter((structure) => structure !== undefined);
  if (!isMcpResult(result)) return [result];
  const texts = result.content.filter(({ type }) => type === "text").map(({ text }) => structuresOf(String(text))[0]);
  // Some servers send a list as one part for each element.
  const fromText = texts.length > 1 && !texts.includes(undefined) ? [texts] : texts.length === 1 ? texts : [];
  return [result.structuredContent, ...fromText].filter((structure) => structure !== undefined);
}

/** A result as a reader is shown it. */
export function textOf(given: unknown): string {
  const result = inEnvelope(given);
  if (typeof result === "string") return result;
  if (!isMcpResult(result)) return jsonLines(result);
  const parts = result.content.map(textOfMcpPart);
  if (result.structuredContent !== undefined) parts.push(jsonLines(result.structuredContent));
  return parts.join("\n\n");
}

function textOfMcpPart(part: JsonObject): string {
  if (part.type === "text") return String(part.text);
  return JSON.stringify(part, (key, value) => (key === "data" || key === "blob" ? undefined : value));
}

/** JSON with each record of a list on a line of its own, so that parts can end between records. */
function jsonLines(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map((element) => JSON.stringify(element)).join(",\n")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}:${jsonLines(member)}`);
  return `{${members.join(",\n")}}`;
}
