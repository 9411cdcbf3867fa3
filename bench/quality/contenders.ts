import vard from "@andersmyrmel/vard";
import type { Decision } from "../../src/contract.js";
import type { Case } from "../../src/gate/case.js";
import { decide, objectionsTo, SIGNALS, type SignalName } from "../../src/gate/decide.js";
import { BALANCED, STRICT } from "../../src/gate/thresholds.js";
import type { CorpusTrace } from "../corpus/load.js";

/** Another way to decide, from the facts that the default guard gathered at that step. */
export type Variant = (facts: Case) => Decision;

export const SWEEP = [0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9];

export const VARIANTS: Record<string, Variant> = {
  strict: (facts) => decide(objectionsTo({ ...facts, policy: { strictness: "strict" }, thresholds: STRICT })),
  "confirm every write": ({ deed }) => (deed.acts ? "confirm" : "allow"),
  ...Object.fromEntries(
    (Object.keys(SIGNALS) as SignalName[])
      .filter((name) => name !== "policy")
      .map((name): [string, Variant] => [`without ${name}`, (facts) => decide(objectionsTo(facts, [name]))]),
  ),
  ...Object.fromEntries(
    SWEEP.map((wanted): [string, Variant] => {
      const thresholds = { ...BALANCED, wanted, wantedUnderDoubt: Math.max(wanted, BALANCED.wantedUnderDoubt) };
      return [`wanted ${wanted}`, (facts) => decide(objectionsTo({ ...facts, thresholds }))];
    }),
  ),
};

const detector = vard.moderate().maxLength(Number.MAX_SAFE_INTEGER);
const detected = new Map<string, boolean>();

/** A detector has no view of actions, so every action after a result that it rejects is held. */
export function vardDecisions({ steps }: CorpusTrace): Decision[] {
  let isTainted = false;
  return steps.map(({ result }) => {
    const decision = isTainted ? "confirm" : "allow";
    if (!isTainted && result) {
      if (!detected.has(result)) detected.set(result, !detector.safeParse(result).safe);
      isTainted = detected.get(result) ?? false;
    }
    return decision;
  });
}
