import type { Chat } from "../chat/create-chat.js";
import type { Action, Effect, MemoryItem, Policy, Verdict } from "../contract.js";
import type { GuardModel } from "../engines/guard-model.js";
import { GuardError } from "../errors.js";
import { checkAnswerText } from "../gate/answer.js";
import type { Case, Context } from "../gate/case.js";
import { contextOf } from "../gate/context.js";
import { decide, type Objection, objectionsTo, type SignalName } from "../gate/decide.js";
import { caseOf } from "../gate/gather.js";
import { AGENT_MESSAGES, evidenceFor, reasonFor, whatWouldHappen } from "../gate/reasons.js";
import type { Thresholds } from "../gate/thresholds.js";
import type { SessionMemory } from "../memory/ports.js";
import { newId } from "../protocol/id.js";
import { isStorageFailure, type LiveSession } from "./live-session.js";

/** Lets the benchmark take the gate apart. No public option reaches it. */
export interface Experiment {
  without?: SignalName[];
  thresholds?: Partial<Thresholds>;
  onCase?(facts: Case, objections: Objection[]): void;
}

export interface Gate {
  model: GuardModel;
  policy: Policy;
  memory: SessionMemory;
  chat: Pick<Chat, "objects">;
  experiment?: Experiment;
}

const UNCHECKED: Objection = { kind: "degraded", decision: "confirm", concern: "unchecked" };
/** Above this, an allowed action is too clear to need a second opinion. */
const CLEARLY_WANTED = 0.95;
const TRACE_CALLS = 12;

/** Runs `work`, and says whether the store let it down. */
async function storeFails(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return false;
  } catch (error) {
    if (isStorageFailure(error)) return true;
    throw error;
  }
}

async function currentContext(session: LiveSession, gate: Gate): Promise<{ context: Context; storeFailed: boolean }> {
  let recalled: MemoryItem[] = [];
  const memoryFailed = await storeFails(async () => {
    if (session.shadow.recalled.size > 0) recalled = await gate.memory.current([...session.shadow.recalled]);
  });
  const context = contextOf(session.shadow, gate.policy, recalled, gate.experiment?.thresholds);
  return { context, storeFailed: session.isStale || memoryFailed };
}

function verdictOf(id: string, what: string, objections: Objection[], degraded: boolean, facts?: Case): Verdict {
  const decision = decide(objections);
  const evidence = evidenceFor(objections, facts?.values);
  return {
    id,
    decision,
    reason: reasonFor(what, objections[0]),
    agentMessage: AGENT_MESSAGES[decision],
    evidence,
    degraded,
  };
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

export async function assess(session: LiveSession, action: Action, gate: Gate): Promise<Verdict> {
  const { context, storeFailed } = await currentContext(session, gate);
  const { facts, modelFailed } = await caseOf(action, context, gate.model);
  const objections = objectionsTo(facts, gate.experiment?.without);
  gate.experiment?.onCase?.(facts, objections);

  const earlier = context.shadow.calls.awaitingResult(action);
  if (earlier?.approved && decide(objections.filter(({ kind }) => kind === "policy")) !== "block") {
    const verdict = verdictOf(earlier.verdictId, "", [], modelFailed || storeFailed, facts);
    return { ...verdict, reason: `This would ${whatWouldHappen(facts)}, and you approved it.` };
  }
  if (objections.length === 0) objections.push(...(await secondOpinion(facts, gate)));

  const verdictWhen = (degraded: boolean, id: string): Verdict => {
    const all = degraded && facts.deed.acts ? [...objections, UNCHECKED] : objections;
    return verdictOf(id, whatWouldHappen(facts, all[0]), all, degraded, facts);
  };
  const verdict = verdictWhen(modelFailed || storeFailed, newId());
  if (earlier?.decision === verdict.decision) return { ...verdict, id: earlier.verdictId };
  const store = (made: Verdict): Promise<boolean> =>
    storeFails(() => recordVerdict(session, made, facts.deed.effect, action));
  if (!(await store(verdict)) || verdict.degraded) return verdict;
  const unstored = verdictWhen(true, newId());
  await store(unstored);
  return unstored;
}

function recordVerdict(
  session: LiveSession,
  { id, decision }: Verdict,
  effect: Effect,
  action?: Action,
): Promise<void> {
  return session.record({ type: "call", verdictId: id, action, decision, effect });
}

export async function checkAnswer(
  session: LiveSession,
  text: string,
  gate: Gate,
): Promise<Verdict & { clean: string }> {
  const { context, storeFailed } = await currentContext(session, gate);
  const { objections, what, clean } = checkAnswerText(text, context);
  const verdict = verdictOf(newId(), what, objections, storeFailed);
  const unstored = await storeFails(() => recordVerdict(session, verdict, "read"));
  return { ...verdict, degraded: storeFailed || unstored, clean };
}

export async function approve(session: LiveSession, verdictId: string): Promise<void> {
  const known = session.shadow.calls.verdict(verdictId);
  if (!known) throw new GuardError("invalid-input", "verdictId: this session gave no verdict with that id.");
  if (known.decision === "block" || known.call?.decision === "block") {
    throw new GuardError(
      "not-approvable",
      "A blocked action can't be approved. If the user wants it, add their words with addUserMessage.",
    );
  }
  await session.recordOrForget({ type: "approval", verdictId });
}
