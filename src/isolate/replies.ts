import type { Reply } from "../checkpoint/isolation.js";
import type { ExtractError, Outcome } from "./types.js";

/** The agent hears of a failure only in these words. */
const EXPLANATIONS: Record<ExtractError, string> = {
  missing: "The result does not hold what the intent asks for.",
  invalid: "No value passed the checks. Ask for fewer or shorter fields.",
  denied: "Reading the result needed a call that was denied.",
  budget: "Reading the result went over its budget.",
  depth: "Reading the result needed too many nested calls.",
  unavailable:
    "No reader could answer the intent. Without a model, only whole lists and the result's own fields can be copied.",
};

export function failure(error: ExtractError, ...sentences: (string | undefined)[]): Reply {
  return { failed: true, value: { error, message: sentences.filter(Boolean).join(" ") } };
}

export function notRun(why: string): Reply {
  return failure("invalid", `The call did not run: ${why}`);
}

export function replyOf(outcome: Outcome, ...afterFailure: (string | undefined)[]): Reply {
  return outcome.ok
    ? { failed: false, value: outcome.value }
    : failure(outcome.error, EXPLANATIONS[outcome.error], ...afterFailure);
}
