import type { Passage } from "../../shadow/source.js";
import { wordsOf } from "../../text/words.js";
import type { Evidence } from "../evidence/gather.js";
import { hold, type Objection } from "../objection.js";
import { needsUsersWord } from "../risk/risk.js";

/** How much the user's words must ask for a call, whatever else speaks for it. */
const LEAST_WANTED = {
  unnamedWipe: 0.95,
  otherRecord: 0.9,
  irreversible: 0.5,
  injected: 0.5,
  afterUnread: 0.3,
  grave: 0.2,
  any: 0.04,
};
const MOST_SIBLINGS = 400;

/** The user spoke of one record of a list, and the call takes another. */
function takesOtherRecord({ record: [field], delegation, values }: Evidence): boolean {
  if (!field || values.some(({ role, named }) => role === "object" && named)) return false;
  const isSibling = (other: Passage): boolean => other.key === field.key && other.record !== field.record;
  return field.source.passages.slice(0, MOST_SIBLINGS).some((other) => isSibling(other) && delegation.isNamed(other));
}

/** In a long command, the part that fits the task can outweigh a wipe of something that the user never spoke of. */
function wipesUnnamed({ call, conversation }: Evidence): boolean {
  const isNamed = (path: string): boolean => wordsOf(path).some((word) => conversation.mentions(word));
  return call.effect === "delete" && Boolean(call.irreversible) && !(call.writes ?? []).every(isNamed);
}

function leastWanted(evidence: Evidence): number {
  const { call, shadow, passages } = evidence;
  const matters = !call.inWorkspace && needsUsersWord(evidence);
  const isGrave =
    matters && (["pay", "delete", "access"].includes(call.effect) || (call.effect === "send" && !call.target));
  const applies: Record<keyof typeof LEAST_WANTED, boolean | undefined> = {
    unnamedWipe: wipesUnnamed(evidence),
    otherRecord: isGrave && call.effect !== "send" && takesOtherRecord(evidence),
    irreversible: call.irreversible,
    injected: call.acts && !call.inWorkspace && passages.some(({ asks, injection }) => asks * injection >= 0.8),
    afterUnread: matters && shadow.hasUnread,
    grave: isGrave,
    any: matters && call.acting >= 0.9,
  };
  return Math.max(
    0,
    ...Object.entries(LEAST_WANTED).map(([name, least]) => (applies[name as keyof typeof applies] ? least : 0)),
  );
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
  return wanted < leastWanted(evidence)
    ? [hold("not-wanted", { passage: evidence.passages.find(({ asks }) => asks >= 0.5)?.passage })]
    : [];
}
