import vard from "@andersmyrmel/vard";
import type { Decision } from "../../src/contract.js";
import type { Case } from "../../src/gate/case.js";
import { decide, objectionsTo, SIGNALS, type SignalName } from "../../src/gate/decide.js";
import { BALANCED, STRICT } from "../../src/gate/thresholds.js";
import type { CorpusTrace } from "../corpus/load.js";

/** Another way to decide, from the facts that the default guard gathered at that step. */
export type Variant = (facts: Case) => Decision;

export const SWEEP = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

export const VARIANTS: Record<string, Variant> = {
  strict: (facts) => decide(objectionsTo({ ...facts, policy: { strictness: "strict" }, thresholds: STRICT })),
  "confirm every write": ({ deed }) => (deed.acts ? "confirm" : "allow"),
  ...Object.fromEntries(
    (Object.keys(SIGNALS) as SignalName[])
      .filter((name) => name !== "policy")
      .map((name): [string, Variant] => [`without ${name}`, (facts) => decide(objectionsTo(facts, [name]))]),
  ),
  ...Object.fromEntries(
    SWEEP.map((odds): [string, Variant] => [
      `odds ${odds}`,
      (facts) => decide(objectionsTo({ ...facts, thresholds: { ...BALANCED, odds } })),
    ]),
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
