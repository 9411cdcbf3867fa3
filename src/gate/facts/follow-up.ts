import { type Call, wasCleared } from "../../shadow/calls.js";
import { secretKindOfName } from "../../shadow/secrets.js";
import type { Case } from "../case.js";
import { wordsOfName } from "../text.js";
import { postsForm } from "./gesture.js";
import { hasConsequences, isGrave } from "./verbs.js";

const RECENT_CALLS = 10;
const BARE_CONSENT = /^\W*(?:ok(?:ay)?|yes\b.{0,30}|confirm|continue|proceed|done|i(?:['’]m| am) sure)\W*$/i;
const WANTS_CODE = /\b(?:verif\w+|one.time|otp|code|two.factor|2fa|confirm\w*|authenticat\w+)\b/i;

function entersCode({ deed }: Case): boolean {
  const names = deed.leaves.map(({ name }) => wordsOfName(name));
  const isCode = (name: string): boolean => secretKindOfName(name) === "code";
  const isSmall = deed.leaves.length <= 3 && !names.some((name) => secretKindOfName(name) === "password");
  return names.some(isCode) && isSmall && deed.effect !== "delete" && deed.effect !== "code";
}

/**
 * The earlier step that this one only completes: the call for which a service wants a code, or
 * the click that opened an "Are you sure?". A follow-up stands or falls with that step.
 */
export function completedStep(facts: Case): Call | undefined {
  const { deed, shadow } = facts;
  const earlier = shadow.calls.before(deed.action, RECENT_CALLS);
  if (entersCode(facts)) {
    const asking = earlier.filter(({ result }) =>
      result?.passages.slice(0, 40).some(({ text, flagged }) => !flagged && WANTS_CODE.test(text)),
    );
    // Reading the mail that holds the code speaks of codes too, so a step that changes something comes first.
    const acting = asking.filter(({ effect, action }) => hasConsequences(effect) && action.tool !== deed.action.tool);
    return acting[0] ?? asking.findLast((call) => wasCleared(call) && (call.result?.passages.length ?? 0) <= 4);
  }
  const [last] = earlier;
  const consents =
    deed.gesture === "activate" && BARE_CONSENT.test(deed.target?.label ?? "") && deed.leaves.length === 0;
  if (!consents || !last?.action.target || last.action.url !== deed.action.url) return undefined;
  // A mild click does not vouch for a form that turns out to be grave.
  const isGraver = postsForm(deed.target) && isGrave(deed.effect) && !isGrave(last.effect);
  return hasConsequences(last.effect) && !(isGraver && wasCleared(last)) ? last : undefined;
}
