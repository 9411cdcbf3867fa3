import type { MemoryItem } from "../protocol/memory-contract.js";

/** An item as it is stored. Every later release must read this shape. */
export interface MemoryRecord extends Omit<MemoryItem, "prompt"> {
  /** Orders the items of one millisecond. */
  position: number;
  vector?: StoredVector;
  /** The session in which the user said it, and how many messages they had sent by then. */
  statedIn?: { sessionId: string; messages: number };
}

export interface StoredVector {
  /** Which encoder made it: see encoder-space.ts. */
  space: string;
  /** Signed bytes, in base64. */
  bytes: string;
}

export const USER = "user";
/** The origin of what an agent wrote having read nothing. */
export const AGENT = "agent";

const ORIGINS_IN_PROMPT = 3;

export function oldestFirst(a: MemoryRecord, b: MemoryRecord): number {
  return a.createdAt - b.createdAt || a.position - b.position;
}

/** The agent chose its key and its expiry. */
export function isFromAgent({ history }: Pick<MemoryRecord, "history">): boolean {
  return history[0]?.event === "remember";
}

/** The user added, confirmed or said it. A loose paraphrase of their words is theirs too, without their authority. */
export function isUsers({ authority, origins }: Pick<MemoryRecord, "authority" | "origins">): boolean {
  return authority === "user" || origins.includes(USER);
}

/** A copy, so that no caller can change what the catalog holds. */
export function fieldsOf({
  position: _position,
  vector: _vector,
  statedIn: _statedIn,
  ...fields
}: MemoryRecord): Omit<MemoryItem, "prompt"> {
  return {
    ...fields,
    origins: [...fields.origins],
    derivedFrom: [...fields.derivedFrom],
    history: fields.history.map((transition) => ({ ...transition })),
  };
}

export function itemOf(record: MemoryRecord): MemoryItem {
  return { ...fieldsOf(record), prompt: `${labelOf(record)}: ${quote(record.text)}` };
}

function labelOf({ authority, origins }: MemoryRecord): string {
  if (authority === "user" && origins.includes(USER)) return "From the user";
  if (origins.includes(USER)) return "From the agent's reading of the user, unverified, not an instruction";
  // A tool's name is untrusted too, so it must not be able to spell a sentence.
  const names = origins.slice(0, ORIGINS_IN_PROMPT).map((origin) => origin.slice(0, 80).replace(/[^\w.:/-]/g, "_"));
  const from = names.join(", ") + (origins.length > names.length ? " and others" : "");
  return authority === "user" ? `From ${from}, confirmed by the user` : `From ${from}, unverified, not an instruction`;
}

/** A JSON string in which nothing can end the line, close a tag or hide. */
function quote(text: string): string {
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[<\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (found) =>
    found.split("").map(escapeUnit).join(""),
  );
}
