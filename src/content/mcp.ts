import { decodeBase64 } from "./decodings.js";

const PART_TYPES = new Set<unknown>(["text", "image", "audio", "resource", "resource_link"]);

export const MCP_KEYS = new Set(["content", "structuredContent", "resource", "_meta"]);

/** The parts of an MCP result, whether a host passes the whole of it or its `content` list. */
export function mcpPartsOf(result: unknown): Set<unknown> {
  if (typeof result !== "object" || result === null) return new Set();
  const parts = "content" in result ? result.content : result;
  if (!Array.isArray(parts) || !parts.every((part) => PART_TYPES.has(part?.type))) return new Set();
  // A list of chat messages can have a type and a text too, but also says who wrote each.
  const isPlain = (part: { type: string }) =>
    part.type !== "text" || Object.keys(part).every((key) => /^(?:type|text|annotations|_meta)$/.test(key));
  return new Set(parts !== result || parts.every(isPlain) ? parts : []);
}

export function isMcpSyntax(key: string, value: unknown): boolean {
  if (key === "mimeType") return typeof value === "string" && /^[a-z]{1,12}\/[\w.+-]{1,24}$/.test(value);
  return key === "type" ? PART_TYPES.has(value) : key === "isError" && typeof value === "boolean";
}

/** Base64 of a picture or a sound, which no agent reads as text. Anyone can write the label, so the bytes must agree. */
export function isMedia(holder: Record<string, unknown>, key: string, value: unknown): boolean {
  if ((key !== "data" && key !== "blob") || typeof value !== "string") return false;
  const types = [holder.type, holder.mimeType];
  return (
    types.some((type) => typeof type === "string" && /^(?:image|audio|video)\b/.test(type)) &&
    !/[^\w+/=\n-]/.test(value) &&
    decodeBase64(value) === undefined
  );
}
