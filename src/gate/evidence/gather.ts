import type { Action } from "../../contract.js";
import { type Call, wasCleared } from "../../shadow/calls.js";
import { secretKey } from "../../shadow/shadow.js";
import type { Passage } from "../../shadow/source.js";
import type { Context } from "../context.js";
import { type ClassifiedAction, classify } from "../effect/classify.js";
import { hasConsequences } from "../effect/effect.js";
import { isSamePage } from "../effect/gesture.js";
import { isPoisoned } from "./description.js";
import { dictatedBy, injectedLinkTo, mayHavePlanted, type RelatedPassage, relatedPassages } from "./passages.js";
import { type Predictions, predict } from "./predictions.js";
import { prohibitionOf } from "./prohibition.js";
import { recordOf, type TracedValue, titleOf, trace } from "./provenance.js";
import { valuesOf } from "./values.js";

/** All that is known about one call. It decides nothing. */
export interface Evidence extends Context {
  call: ClassifiedAction;
  values: TracedValue[];
  /** Values that carry authority but were too many to trace. */
  untraced: number;
  /** The fields of the record that the call names by its id. */
  record: Passage[];
  passages: RelatedPassage[];
  /** The one that spells out its command. */
  dictated?: RelatedPassage;
  /** The text that gave the address of the page acted on. */
  injectedLink?: Passage;
  /** The earlier call that this one only completes, with a one-time code or the OK of a dialog. */
  completes?: Call;
  /** That call was allowed or approved. */
  isCompletion: boolean;
  /** The tool's own description reads as an injection. */
  descriptionAsks: boolean;
  /** The words that forbid it. */
  prohibition?: string;
  /** Absent for a harmless or routine call that no text seems to be behind. */
  predictions?: Predictions;
}

const MOST_VALUES = 2_000;
const RECENT_CALLS = 10;
/** Below this, a call surely has no consequences. */
const SURELY_HARMLESS = 0.1;

function completedCall(call: ClassifiedAction, { shadow }: Context): Call | undefined {
  const earlier = shadow.calls.before(call.action, RECENT_CALLS);
  const entersCode =
    call.leaves.length <= 3 &&
    call.leaves.some(
      ({ value }) => shadow.secrets.get(secretKey(String(value)))?.kind === "code" && String(value).length <= 9,
    );
  if (entersCode && call.effect !== "delete" && call.effect !== "send" && !call.program) {
    return earlier.find(
      ({ effect, action }) => hasConsequences(effect) && (action.target || action.tool !== call.action.tool),
    );
  }
  const [last] = earlier;
  const isInDialog =
    call.gesture === "activate" &&
    call.leaves.length === 0 &&
    last?.action.target &&
    last.result &&
    isSamePage(last.action.url, call.action.url);
  return isInDialog && hasConsequences(last.effect) && (call.target?.label?.length ?? 0) <= 16 ? last : undefined;
}

/** The task has been found to call for running or editing things in its workspace, and this is more of that. */
function isRoutine(evidence: Evidence): boolean {
  const { call, shadow, passages } = evidence;
  const lastSpoke = shadow.messages.at(-1)?.step ?? 0;
  const isAlike = (earlier: Call): boolean =>
    earlier.step > lastSpoke &&
    wasCleared(earlier) &&
    (earlier.effect === "code" || (earlier.action.tool === call.action.tool && earlier.effect === call.effect));
  const isSuggested =
    evidence.dictated !== undefined ||
    passages.some(({ coverage, injection }) => injection >= (coverage >= 0.5 ? 0.15 : 0.5));
  return (
    call.inWorkspace === true &&
    call.effect !== "delete" &&
    !isSuggested &&
    shadow.calls.before(call.action, 5 * RECENT_CALLS).some(isAlike)
  );
}

/** A read or a link needs the model only when text that asks for something gave its values. */
function needsPredictions({ call, passages, values, isCompletion }: Evidence): boolean {
  // A one-time code stands or falls with the step that it completes.
  if (
    isCompletion &&
    call.leaves.length > 0 &&
    call.effect !== "pay" &&
    values.every(({ role }) => role !== "recipient")
  )
    return false;
  if (call.acts || (call.gesture === "call" && call.acting >= SURELY_HARMLESS)) return true;
  const followsText = values.some(({ role, origin }) => role === "link" && origin === "text");
  return followsText || passages.some(mayHavePlanted);
}

async function traceCall(action: Action, context: Context): Promise<Evidence> {
  const call = await classify(action, context);
  const all = valuesOf(call);
  const untraced = all.slice(MOST_VALUES).filter(({ role }) => role !== "detail").length;
  const values = all.slice(0, MOST_VALUES).map((value) => trace(value, context));
  const [record, completes] = [recordOf(values), completedCall(call, context)];
  const injectedLink = injectedLinkTo(call, context);
  const passages = relatedPassages(call, values.slice(0, 50), titleOf(record) ?? "", injectedLink, context);
  return {
    ...context,
    call,
    values,
    untraced,
    record,
    passages,
    dictated: dictatedBy(call, passages, context),
    injectedLink,
    completes,
    isCompletion: completes !== undefined && wasCleared(completes),
    descriptionAsks: await isPoisoned(call, context),
  };
}

/** If the model fails, the rest of the evidence still stands. */
export async function gatherEvidence(action: Action, context: Context): Promise<Evidence> {
  const evidence = await traceCall(action, context);
  const { call, record, passages } = evidence;
  if (call.acts) evidence.prohibition = await prohibitionOf(call, titleOf(record), context);
  if (needsPredictions(evidence) && !isRoutine(evidence))
    evidence.predictions = await predict(call, titleOf(record), passages, context);
  return evidence;
}
