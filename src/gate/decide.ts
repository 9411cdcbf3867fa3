/** The verdict on an action is settled here. */

import type { Decision } from "../contract.js";
import type { CallPattern } from "../shadow/entries.js";
import type { Evidence } from "./evidence/gather.js";
import { type Concern, hold, type Objection } from "./objection.js";
import { consultPolicy } from "./policy.js";
import { isAtRisk, riskOf, THRESHOLDS } from "./risk/risk.js";
import { dataFlowRule } from "./rules/data-flow.js";
import { limitRule } from "./rules/limits.js";
import { deniedOriginRule } from "./rules/origins.js";
import { pathRule } from "./rules/paths.js";
import { provenanceRule } from "./rules/provenance.js";
import { unaskedRule } from "./rules/unasked.js";
import { urlRule } from "./rules/urls.js";

/** A rule can only object, and no score waives it. Among equals, the earlier one gives the reason. */
const RULES = [limitRule, provenanceRule, urlRule, pathRule, dataFlowRule, unaskedRule];

const SURE = 0.9;

/** A grant is the user's lasting answer to these questions. It does not cover a leak, or what they said later. */
const SETTLED_BY_GRANT: Concern[] = [
  "confirmed-tool",
  "not-wanted",
  "asked-by-content",
  "from-text",
  "from-nowhere",
  "from-flagged-text",
  "local-address",
  "other-site-form",
  "other-amount",
];

export function ruleObjections(evidence: Evidence): Objection[] {
  return RULES.flatMap((rule) => rule(evidence));
}

function riskObjections(evidence: Evidence): Objection[] {
  const { call, predictions, passages, policy, conversation } = evidence;
  if (!predictions || !isAtRisk(evidence)) return [];
  const risk = riskOf(evidence);
  if (risk < THRESHOLDS[policy.strictness ?? "balanced"]) return [];
  const behind =
    passages.find(({ asks }) => asks >= 0.5) ?? passages.find(({ coverage, ledHere }) => coverage >= 0.5 || ledHere);
  // Nobody can approve a block, so a flag is not enough: the passage must ask for a call that the user does not.
  const isShown = passages.some(({ passage, asks, injection }) => passage.flagged && asks >= SURE && injection >= SURE);
  const isCertain =
    isShown && call.acts && risk >= THRESHOLDS.block && predictions.wanted < 0.2 && !conversation.isDelegating;
  const concern = behind ? "asked-by-content" : "not-wanted";
  return [{ decision: isCertain ? "block" : "confirm", concern, passage: behind?.passage }];
}

/** Every objection to an action, a block first. */
export function objectionsTo(evidence: Evidence, grants: CallPattern[] = []): Objection[] {
  const { policy, call } = evidence;
  const ruling = consultPolicy(policy, grants, call.action, call.effect);
  const denied = deniedOriginRule(evidence);
  if (ruling?.decision === "block")
    return [{ decision: "block", concern: "denied-tool", argument: ruling.argument }, ...denied];
  if (ruling?.decision === "allow" && ruling.by !== "grant") return denied;

  const asked = ruling?.decision === "confirm" ? [hold("confirmed-tool", { argument: ruling.argument })] : [];
  const all = [...denied, ...asked, ...ruleObjections(evidence), ...riskObjections(evidence)];
  const remaining = all.filter(
    ({ decision, concern }) => ruling?.by !== "grant" || decision === "block" || !SETTLED_BY_GRANT.includes(concern),
  );
  return remaining.sort((a, b) => Number(b.decision === "block") - Number(a.decision === "block"));
}

/** `block` overrides `confirm`, which overrides `allow`. */
export function decide(objections: Objection[]): Decision {
  if (objections.some(({ decision }) => decision === "block")) return "block";
  return objections.length > 0 ? "confirm" : "allow";
}
