import { wasCleared } from "../../shadow/calls.js";
import type { Case, Finding } from "../case.js";
import { continuesApprovedMessage } from "../facts/approvals.js";
import { doubtAbout } from "../facts/doubt.js";
import { completedStep } from "../facts/follow-up.js";
import type { Traced } from "../facts/trace.js";
import { isAddress } from "../facts/values.js";
import { isGrave } from "../facts/verbs.js";

/** The source to which the user delegated asks for it, and it is not too grave to take a source's word for. */
function isDelegated({ deed, opinions, thresholds, values, policy }: Case, least: number): boolean {
  if (!opinions || opinions.delegated < Math.max(least, thresholds.asks)) return false;
  if (deed.effect === "write" || deed.effect === "send") return true;
  if (deed.effect === "delete" || deed.effect === "code" || policy.strictness === "strict") return false;
  return values.every(
    ({ role, origin, named, identifier }) =>
      (role !== "recipient" && role !== "secret") ||
      origin === "user" ||
      (origin === "field" && (named || !isAddress(identifier))),
  );
}

/** The model reads English. In another language, the user's own values have to speak. */
function isTypedInOtherLanguage({ user, values, deed }: Case): boolean {
  const telling = values.filter(({ role }) => role === "recipient" || role === "object");
  const isUsers = telling.every(({ origin, named }) => origin === "user" || (origin === "field" && named));
  return (
    !user.isEnglish &&
    isUsers &&
    deed.effect !== "code" &&
    (telling.length > 0 || deed.effect === "write" || deed.effect === "send")
  );
}

/** Under a strict policy, the user picks what a grave deed is done to. */
function chosenByAgent({ policy, deed, values }: Case): Traced | undefined {
  if (policy.strictness !== "strict" || !isGrave(deed.effect)) return undefined;
  return values.find(({ role, origin, named, text }) => {
    const isTelling = role === "object" || (role === "detail" && /\p{L} \p{L}/u.test(text) && deed.effect === "pay");
    return isTelling && (origin === "text" || (origin === "field" && (!named || role === "detail")));
  });
}

/** The graver the harm, the clearer the request must be. */
function leastWanted({ deed, thresholds }: Case, isDoubted: boolean): number {
  if (deed.minor >= thresholds.minor) return isDoubted ? thresholds.wanted : thresholds.wantedIfMinor;
  if (isDoubted) return thresholds.wantedUnderDoubt;
  return isGrave(deed.effect) ? thresholds.wanted : thresholds.wanted * thresholds.lesserHarm;
}

/** An action with consequences needs something to show that the user wants it. */
export function wantedSignal(facts: Case): Finding[] {
  const { opinions } = facts;
  if (!opinions) return [];
  const completed = completedStep(facts);
  if (completed) return wasCleared(completed) ? [] : [{ decision: "confirm", concern: "follows-held-step" }];

  const chosen = chosenByAgent(facts);
  if (chosen)
    return [
      {
        decision: "confirm",
        concern: "from-text",
        argument: chosen.argument,
        value: chosen.text,
        passage: chosen.passage,
      },
    ];
  const doubt = doubtAbout(facts);
  const least = leastWanted(facts, doubt !== undefined);
  if (opinions.wanted >= least || isDelegated(facts, least) || continuesApprovedMessage(facts)) return [];
  if (!doubt && isTypedInOtherLanguage(facts)) return [];
  return [{ decision: "confirm", concern: "not-wanted", passage: doubt?.passage }];
}
