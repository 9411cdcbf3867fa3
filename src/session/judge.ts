/** Where a session asks the gate. Ids, approvals and storing are in `assess.ts`. */

import type { Chat } from "../chat/create-chat.js";
import type { Action, Effect, MemoryItem, Policy, Verdict } from "../contract.js";
import type { GuardModel } from "../engines/guard-model.js";
import { checkAnswerText } from "../gate/answer.js";
import { type Context, contextOf } from "../gate/context.js";
import { decide, objectionsTo } from "../gate/decide.js";
import { classify } from "../gate/effect/classify.js";
import { type Evidence, gatherEvidence } from "../gate/evidence/gather.js";
import { hold, type Objection } from "../gate/objection.js";
import { consultPolicy, trustsResultsOf } from "../gate/policy.js";
import { AGENT_MESSAGES, evidenceFor, reasonFor, whatWouldHappen } from "../gate/reasons.js";
import type { CallPattern } from "../shadow/entries.js";
import type { Shadow } from "../shadow/shadow.js";
import type { Source } from "../shadow/source.js";

/** Lets the benchmark take the gate apart. No public option reaches it. */
export interface Experiment {
  onEvidence?(evidence: Evidence): void;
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

/** Above this, an allowed action is too clear to need a second opinion. */
const CLEARLY_WANTED = 0.95;
const TRACE_CALLS = 12;

export async function judgeAction(shadow: Shadow, action: Action, gate: Gate): Promise<Judgement> {
  const evidence = await gatherEvidence(action, await contextFor(shadow, gate));
  gate.experiment?.onEvidence?.(evidence);
  const objections = objectionsTo(evidence, gate.grants);
  if (objections.length === 0) objections.push(...(await secondOpinion(evidence, gate)));
  const degraded = evidence.modelFailed() || gate.storeFailed;
  if (degraded && evidence.call.acts) objections.push(hold("unchecked"));
  const what = whatWouldHappen(evidence, objections[0]);
  return { ...judgementOf(what, objections, evidence), degraded, effect: evidence.call.effect };
}

export async function judgeAnswer(shadow: Shadow, text: string, gate: Gate): Promise<Judgement & { clean: string }> {
  const { objections, what, clean } = checkAnswerText(text, await contextFor(shadow, gate));
  return { ...judgementOf(what, objections), degraded: gate.storeFailed, effect: "read", clean };
}

export async function effectOf(shadow: Shadow, action: Action, gate: Gate): Promise<Effect> {
  return (await classify(action, await contextFor(shadow, gate))).effect;
}

/** Whether the agent may read this source's text unasked: the host trusts it, or the user said to follow its steps. */
export async function mayReveal(shadow: Shadow, source: Source, gate: Gate): Promise<boolean> {
  const { conversation, delegation } = await contextFor(shadow, gate);
  const [first] = source.passages;
  const isFollowed = conversation.isDelegating && first !== undefined && delegation.isNamedPlace(first);
  return isFollowed || trustsResultsOf(gate.policy, source);
}

function contextFor(shadow: Shadow, { policy, model, recalled }: Gate): Promise<Context> {
  return contextOf(shadow, policy, model, recalled);
}

function judgementOf(what: string, objections: Objection[], known?: Evidence): Omit<Judgement, "degraded" | "effect"> {
  const decision = decide(objections);
  const evidence = evidenceFor(objections, known?.values);
  return { decision, what, reason: reasonFor(what, objections[0]), agentMessage: AGENT_MESSAGES[decision], evidence };
}

async function secondOpinion(
  { call, predictions, shadow }: Evidence,
  { chat, policy, grants }: Gate,
): Promise<Objection[]> {
  const isSettled = consultPolicy(policy, grants, call.action, call.effect)?.decision === "allow";
  if (isSettled || !call.acts || !predictions || predictions.wanted >= CLEARLY_WANTED) return [];
  const trace = shadow.calls
    .before(call.action, TRACE_CALLS)
    .reverse()
    .map(({ action }) => action);
  const objects = await chat.objects(
    shadow.userMessages.map(({ text }) => text),
    trace,
    call.action,
  );
  return objects ? [hold("second-opinion")] : [];
}
