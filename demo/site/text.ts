import { clip } from "../../src/text/words.js";

export function shortened(text: string, most = 130): string {
  return text.length > most ? `${clip(text, most)}…` : text;
}

/** The guard's name for a result that has neither a URL nor a tool. */
export const UNNAMED_SOURCE = "a tool result";

/** The guard names a source as `user`, `agent`, a URL or a tool. */
export function nameOfSource(source: string): string {
  if (source === "user") return "you";
  if (source === "agent") return "the agent";
  if (source === UNNAMED_SOURCE) return source;
  const page = source.match(/^https?:\/\/(.+?)\/?$/)?.[1];
  return page ? `the page ${shortened(page, 60)}` : `the result of ${shortened(source.replace(/^tool:/, ""), 60)}`;
}
