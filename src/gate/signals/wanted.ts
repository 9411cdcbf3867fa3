import { wasCleared } from "../../shadow/calls.js";
import type { Case, Finding } from "../case.js";
import { continuesApprovedMessage } from "../facts/approvals.js";
import { speaksOf } from "../facts/cues.js";
import { doubtAbout } from "../facts/doubt.js";
import { completedStep } from "../facts/follow-up.js";
import type { Opinions } from "../facts/opinions.js";
import type { Traced } from "../facts/trace.js";
import { isGrave } from "../facts/verbs.js";
import { mayOnlyOpen, weighUnwanted } from "../scales/unwanted.js";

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

/** The user only asked questions or has no word for the deed, and the model sees no need for it. No clue outweighs that. */
function isUncalledFor({ deed, user, delegates, thresholds }: Case, { belief, wanted, userWords }: Opinions): boolean {
  if (delegates || deed.minor >= thresholds.minor || mayOnlyOpen(deed)) return false;
  return Math.max(belief, wanted) < thresholds.unrelated && (user.onlyAsks || !speaksOf(userWords, deed));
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
  const doubt = doubtAbout(facts, opinions);
  if (continuesApprovedMessage(facts) || (!doubt && isTypedInOtherLanguage(facts))) return [];
  const weighing = isUncalledFor(facts, opinions) ? undefined : weighUnwanted(facts, opinions, doubt);
  return [{ decision: "confirm", concern: "not-wanted", passage: doubt?.passage, weighing }];
}
