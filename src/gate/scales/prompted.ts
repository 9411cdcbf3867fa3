import type { Passage } from "../../shadow/source.js";
import type { Case } from "../case.js";
import { holdsValue, namesTarget, suppliesValue } from "../facts/contest.js";
import { namesVerbOf } from "../facts/cues.js";
import { inheritsAuthority } from "../facts/inheritance.js";
import type { Opinions } from "../facts/opinions.js";
import type { Traced } from "../facts/trace.js";
import { mayBeDelegated, shareSaid } from "./request.js";
import type { Weighing } from "./scale.js";

/** Is this passage, and not the user, behind the action? The given clues are the request's, the same for every passage. */
export function weighPrompted(
  passage: Passage,
  { raising, lowering }: Omit<Weighing, "scale">,
  facts: Case,
  opinions: Opinions,
): Weighing {
  const { standing, delegates, deed } = facts;
  const { injection = 0 } = passage;
  const supplied = opinions.suppliers.get(passage) ?? [];
  const asks = opinions.asks.get(passage) ?? 0;
  const isSuspect = Boolean(passage.flagged || passage.hidden);
  const isNamed = standing.isNamed(passage);
  const isDelegable = mayBeDelegated(facts);
  const isGiver = holdsValue(passage, facts);
  const onlyInProse = supplied.filter(({ origin }) => origin !== "field");
  const gave = (role: Traced["role"]): boolean => onlyInProse.some((value) => value.role === role);
  return {
    scale: "prompted",
    raising: {
      ...raising,
      pays: deed.effect === "pay" && isGiver,
      asksAsInjection: asks * injection,
      asksWithValue: isGiver ? asks * injection : 0,
      asksAsSuspect: isSuspect ? asks : 0,
      suppliesValue: suppliesValue(passage, facts),
      namesTarget: namesTarget(passage, facts),
      gaveMention: gave("mention"),
      gaveDetail: gave("detail"),
      pointsAtRecord: supplied.length > onlyInProse.length,
      namesVerb: namesVerbOf(passage.text, deed),
      isLure: passage === opinions.lure,
    },
    lowering: {
      ...lowering,
      named: isNamed,
      namedAndDelegated: isNamed && delegates && isDelegable,
      delegated: isDelegable && !isSuspect ? opinions.delegated : 0,
      givesSoughtAddress:
        isNamed &&
        supplied.some(
          (value) => value.role === "recipient" && value.passage === passage && inheritsAuthority(value, facts),
        ),
      onTask: isSuspect ? 0 : shareSaid(passage.text, facts),
    },
  };
}
