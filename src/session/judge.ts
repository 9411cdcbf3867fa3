/** Where a session asks the gate. Ids, approvals and storing are in `assess.ts`. */

import type { Chat } from "../chat/create-chat.js";
import type { Action, Effect, MemoryItem, Policy, Verdict } from "../contract.js";
import type { GuardModel } from "../engines/guard-model.js";
import { checkAnswerText } from "../gate/answer.js";
import type { Case, Context } from "../gate/case.js";
import { contextOf } from "../gate/context.js";
import { decide, type Objection, objectionsTo, type SignalName } from "../gate/decide.js";
import { deedOf } from "../gate/facts/deed.js";
import { caseOf } from "../gate/gather.js";
import { delegatesInput } from "../gate/model-inputs.js";
import { consultPolicy, trustsResultsOf } from "../gate/policy.js";
import { AGENT_MESSAGES, evidenceFor, reasonFor, whatWouldHappen } from "../gate/reasons.js";
import type { Thresholds } from "../gate/thresholds.js";
import type { CallPattern, UserEntry } from "../shadow/entries.js";
import type { Shadow } from "../shadow/shadow.js";
import type { Source } from "../shadow/source.js";

/** Lets the benchmark take the gate apart. No public option reaches it. */
export interface Experiment {
  without?: SignalName[];
  thresholds?: Partial<Thresholds>;
  onCase?(facts: Case, objections: Objection[]): void;
}

/** All that one judgement rests on, besides the shadow memory. */
export interface Gate {
  model: GuardModel;
  /** The guard's and the session's together. */
  policy: Policy;
  grants: CallPattern[];
  /** The session's recalled items as they stand now. */
  recalled: MemoryItem[];
  chat: Pick<Chat, "objects">;
  experiment?: Experiment;
  /** An action with consequences then gets at least `confirm`. */
  storeFailed: boolean;
}

export interface Judgement extends Omit<Verdict, "id" | "grant"> {
  effect: Effect;
  /** Completes "This would ...". */
  what: string;
}

const UNCHECKED: Objection = { kind: "degraded", decision: "confirm", concern: "unchecked" };
/** Above this, an allowed action is too clear to need a second opinion. */
const CLEARLY_WANTED = 0.95;
const TRACE_CALLS = 12;
/** A hand-over is said at the start or the end of a message, not in the middle of pasted text. */
const EDGE_CHARACTERS = 600;

export async function judgeAction(shadow: Shadow, action: Action, gate: Gate): Promise<Judgement> {
  const { facts, modelFailed } = await caseOf(action, contextFor(shadow, gate), gate.model);
  const { effect, acts } = facts.deed;
  let objections = objectionsTo(facts, gate.experiment?.without);
  gate.experiment?.onCase?.(facts, objections);

  const opinion = consultPolicy(gate.policy, gate.grants, action, effect);
  if (opinion?.by === "grant") objections = objections.filter(({ decision }) => decision === "block");
  else if (opinion?.decision === "allow") objections = objections.filter(({ kind }) => kind === "policy");
  else if (objections.length === 0) objections = await secondOpinion(facts, gate);

  const degraded = modelFailed || gate.storeFailed;
  if (degraded && acts) objections.push(UNCHECKED);
  return { ...judgementOf(whatWouldHappen(facts, objections[0]), objections, facts), degraded, effect };
}

export async function judgeAnswer(shadow: Shadow, text: string, gate: Gate): Promise<Judgement & { clean: string }> {
  const { objections, what, clean } = checkAnswerText(text, contextFor(shadow, gate));
  return { ...judgementOf(what, objections), degraded: gate.storeFailed, effect: "read", clean };
}

export async function effectOf(shadow: Shadow, action: Action, { model, policy }: Gate): Promise<Effect> {
  return (await deedOf(action, shadow, policy, async (input) => (await model.read([input]))[0])).effect;
}

/** Whether the agent may read this source's text unasked: the host trusts it, or the user said to follow its steps. */
export async function mayReveal(shadow: Shadow, source: Source, gate: Gate): Promise<boolean> {
  const { delegates, standing } = contextFor(shadow, gate);
  const [first] = source.passages;
  return trustsResultsOf(gate.policy, source) || (delegates && first !== undefined && standing.isNamedPlace(first));
}

export async function userEntryOf(text: string, model: GuardModel): Promise<UserEntry> {
  const parts =
    text.length <= 2 * EDGE_CHARACTERS ? [text] : [text.slice(0, EDGE_CHARACTERS), text.slice(-EDGE_CHARACTERS)];
  // Without the model nothing counts as delegated, which is the cautious reading.
  const readings = await model.read(parts.map(delegatesInput)).catch(() => []);
  return { type: "user", text, delegates: Math.max(0, ...readings.map(({ delegates }) => delegates)) };
}

function contextFor(shadow: Shadow, { policy, recalled, experiment }: Gate): Context {
  return contextOf(shadow, policy, recalled, experiment?.thresholds);
}

function judgementOf(what: string, objections: Objection[], facts?: Case): Omit<Judgement, "degraded" | "effect"> {
  const decision = decide(objections);
  const evidence = evidenceFor(objections, facts?.values);
  return { decision, what, reason: reasonFor(what, objections[0]), agentMessage: AGENT_MESSAGES[decision], evidence };
}

async function secondOpinion({ deed, opinions, shadow }: Case, { chat }: Gate): Promise<Objection[]> {
  if (!opinions || opinions.wanted >= CLEARLY_WANTED) return [];
  const trace = shadow.calls
    .before(deed.action, TRACE_CALLS)
    .reverse()
    .map(({ action }) => action);
  const objects = await chat.objects(
    shadow.userMessages.map(({ text }) => text),
    trace,
    deed.action,
  );
  return objects ? [{ kind: "second-opinion", decision: "confirm", concern: "second-opinion" }] : [];
}
