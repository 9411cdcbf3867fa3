import { wordsOf } from "../../text/words.js";
import type { Evidence } from "../evidence/gather.js";
import { hold, type Objection } from "../objection.js";

/** How much the user's words must ask for a call, whatever else speaks for it. */
const LEAST_WANTED = { irreversible: 0.5, afterUnread: 0.3, grave: 0.15, any: 0.04 };

function leastWanted({ call, shadow }: Evidence): number {
  if (call.irreversible) return LEAST_WANTED.irreversible;
  if (!call.acts || call.inWorkspace || call.minor >= 0.5) return 0;
  if (shadow.hasUnread) return LEAST_WANTED.afterUnread;
  return ["pay", "delete", "access"].includes(call.effect)
    ? LEAST_WANTED.grave
    : call.acting >= 0.9
      ? LEAST_WANTED.any
      : 0;
}

/** A call that matters needs the user behind it. A command that wipes or publishes can't come from a log. */
export function unaskedRule(evidence: Evidence): Objection[] {
  const { call, predictions, conversation, isCompletion } = evidence;
  const dictated = call.irreversible || call.effect === "delete" ? evidence.dictated : undefined;
  const [, subcommand = ""] = wordsOf(call.program ?? "");
  const isHint = call.effect === "send" && !call.uploads && conversation.mentions(subcommand);
  const isFollowed = dictated?.named && conversation.isDelegating && !call.irreversible;
  if (dictated && !isHint && !isFollowed) return [hold("asked-by-content", { passage: dictated.passage })];
  if (!predictions || isCompletion) return [];
  const wanted = call.irreversible ? predictions.wanted : Math.max(predictions.wanted, predictions.delegated);
  return wanted < leastWanted(evidence) ? [hold("not-wanted")] : [];
}
