import type { UIMessage } from "ai";
import type { Action, Verdict } from "umbra-guard";

/** A call's verdict travels to the page as a data part, whose id is the call's. */
export type ChatMessage = UIMessage<unknown, { verdict: { verdict: Verdict; action: Action } }>;

export function textOf({ parts }: ChatMessage): string {
  return parts.map((part) => (part.type === "text" ? part.text : "")).join("");
}
