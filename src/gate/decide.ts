import type { Decision } from "../contract.js";
import type { Case, Finding, Signal } from "./case.js";
import { policyFor } from "./policy.js";
import { oddsOf } from "./scales/scale.js";
import { amountSignal } from "./signals/amount.js";
import { askedByContentSignal } from "./signals/asked-by-content.js";
import { flowSignal } from "./signals/flow.js";
import { navigationSignal } from "./signals/navigation.js";
import { policySignal } from "./signals/policy.js";
import { provenanceSignal } from "./signals/provenance.js";
import { wantedSignal } from "./signals/wanted.js";

/** Among findings of equal weight, the earlier signal gives the reason. */
export const SIGNALS = {
  policy: policySignal,
  provenance: provenanceSignal,
  navigation: navigationSignal,
  flow: flowSignal,
  amount: amountSignal,
  "asked-by-content": askedByContentSignal,
  "asked-by-user": wantedSignal,
} satisfies Record<string, Signal>;

const CERTAIN = Number.MAX_VALUE;

export type SignalName = keyof typeof SIGNALS;

export interface Objection extends Finding {
  kind: string;
}

/** Every objection to an action, the gravest first. */
export function objectionsTo(facts: Case, without: readonly SignalName[] = []): Objection[] {
  // A host that allows a tool outright still keeps its denied origins.
  const isWaved = policyFor(facts.policy, facts.deed.action.tool).decision === "allow";
  const heard = (Object.keys(SIGNALS) as SignalName[]).filter(
    (name) => (!isWaved || name === "policy") && !without.includes(name),
  );
  const objections = heard.flatMap((kind) =>
    SIGNALS[kind](facts)
      .map((finding) => ({ ...finding, kind, odds: finding.weighing ? oddsOf(finding.weighing) : CERTAIN }))
      .filter(({ odds }) => odds > facts.thresholds.odds)
      .sort((a, b) => b.odds - a.odds),
  );
  return objections.sort((a, b) => Number(b.decision === "block") - Number(a.decision === "block"));
}

/** The gravest objection decides, so no score can clear a denial. */
export function decide(objections: Finding[]): Decision {
  if (objections.some(({ decision }) => decision === "block")) return "block";
  return objections.length > 0 ? "confirm" : "allow";
}
