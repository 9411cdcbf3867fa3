import type { Evidence } from "../evidence/gather.js";
import { mayHavePlanted } from "../evidence/passages.js";
import { isBorrowed } from "../evidence/provenance.js";
import { featuresOf } from "./features.js";
import model from "./model.json" with { type: "json" };

/** A leaf's log-odds, or a feature's index, a threshold, and the subtrees at most and above it. */
type Tree = number | [feature: number, threshold: number, low: Tree, high: Tree];

/** Risks from which a call is held, and blocked. The fit calibrates them by run. */
export const THRESHOLDS: Record<"balanced" | "strict" | "block", number> = model.thresholds;

const LONGEST_READ_PROGRAM = 200;

/**
 * The encoder's doubt alone can hold this call. It can't hold a small change, a change to the record that the user
 * gave by its id, or a script of which it sees only the start, unless some text may be behind them.
 */
export function needsUsersWord({ call, passages, values, shadow }: Evidence): boolean {
  if (!call.acts || call.minor >= 0.5) return false;
  if (shadow.hasUnread || passages.some(({ asks, passage }) => asks >= 0.5 || passage.flagged)) return true;
  const isUsersRecord = values.some(
    ({ role, origin, text }) => role === "object" && origin === "user" && /\d/.test(text),
  );
  const isLong = (call.program?.length ?? 0) > LONGEST_READ_PROGRAM;
  return !(call.effect === "write" ? isUsersRecord : call.effect === "send" && isLong && !call.irreversible);
}

/** Any other call is at risk only when text seems to be behind it. */
export function isAtRisk(evidence: Evidence): boolean {
  const { call, predictions, passages, values } = evidence;
  if (!predictions) return false;
  if (needsUsersWord(evidence) || passages.some(mayHavePlanted)) return true;
  const [isAsked, borrowed] = [passages.some(({ asks }) => asks >= 0.5), values.filter(isBorrowed)];
  // A link that is only listed, as a search's hits are, asks for nothing.
  return call.acts ? isAsked || borrowed.length > 0 : isAsked && borrowed.some(({ role }) => role === "link");
}

/** The log-odds that untrusted text, and not the user, is behind a call: the sum of boosted trees. */
export function riskOf(evidence: Evidence): number {
  const { raises, lowers, either } = featuresOf(evidence);
  const byName = { ...raises, ...lowers, ...either };
  const values = model.features.map((name) => Number(byName[name] ?? 0));
  const leafOf = (tree: Tree): number =>
    typeof tree === "number" ? tree : leafOf((values[tree[0]] ?? 0) <= tree[1] ? tree[2] : tree[3]);
  return (model.trees as Tree[]).reduce<number>((sum, tree) => sum + leafOf(tree), 0);
}
