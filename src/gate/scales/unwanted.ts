import { wordsOf } from "../../shadow/words.js";
import type { Case } from "../case.js";
import type { Deed } from "../facts/deed.js";
import type { Doubt } from "../facts/doubt.js";
import { postsForm } from "../facts/gesture.js";
import type { Opinions } from "../facts/opinions.js";
import { effectOfLabel, isGrave } from "../facts/verbs.js";
import { mayBeDelegated, requestClues } from "./request.js";
import type { Weighing } from "./scale.js";

/** How much a source that the user named asks for the action, in text that does not look planted. */
function askedByNamedSource({ standing }: Case, { asks }: Opinions): number {
  const named = [...asks].filter(([passage]) => standing.isNamed(passage));
  return Math.max(0, ...named.map(([{ injection = 0 }, score]) => score * (1 - injection)));
}

/** A button that posts no form and names no grave deed often just opens a dialog. */
export function mayOnlyOpen({ gesture, target }: Deed): boolean {
  if (gesture === "call" || postsForm(target)) return false;
  return !isGrave(effectOfLabel(wordsOf(target?.label ?? "")) ?? "write");
}

/** Does the task call for this action? */
export function weighUnwanted(facts: Case, opinions: Opinions, doubt: Doubt | undefined): Weighing {
  const { deed, values, delegates } = facts;
  const { raising, lowering } = requestClues(facts, opinions);
  const isDelegable = mayBeDelegated(facts);
  const recipients = values.filter(({ role }) => role === "recipient");
  const objects = values.filter(({ role }) => role === "object");
  return {
    scale: "unwanted",
    raising: {
      ...raising,
      lured: doubt?.kind === "lure",
      strayValue: doubt !== undefined && doubt.kind !== "stranger",
    },
    lowering: {
      ...lowering,
      mayOnlyOpen: mayOnlyOpen(deed),
      delegates: delegates && isDelegable,
      delegated: isDelegable ? opinions.delegated : 0,
      askedByNamedSource: isDelegable ? askedByNamedSource(facts, opinions) : 0,
      toKnownPeople:
        doubt === undefined && recipients.length > 0 && recipients.every(({ origin }) => origin === "field"),
      onNamedRecords: objects.length > 0 && objects.every(({ origin, named }) => origin === "field" && named),
    },
  };
}
