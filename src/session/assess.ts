import type { Action, Verdict } from "../contract.js";
import { GuardError } from "../errors.js";
import { describePattern, patternOf } from "../gate/grants.js";
import { LIMITS } from "../limits.js";
import { newId } from "../protocol/id.js";
import { plainJson } from "../protocol/plain-json.js";
import type { CallEntry } from "../shadow/entries.js";
import { withPlaceholders } from "./inline-attachments.js";
import { type Gate, type Judgement, judgeAnswer } from "./judge.js";
import { type LiveSession, storeFails } from "./live-session.js";
import { type GuardParts, gateFor } from "./parts.js";
import { judgeReveal, revealedMark } from "./reveal.js";
import { withinWeight } from "./weight.js";

const APPROVED = "Allowed.";

/** The action as it will run, so that a mark carries nothing past the gate. */
export function actionAsRun({ state }: LiveSession, action: Action): Action {
  if (revealedMark(action)) return action;
  const args = withPlaceholders(state.references.expand(action.args));
  return { ...action, args: plainJson(args, "action.args", LIMITS.argumentBytes) };
}

export function refuseOverSteps(steps: number): void {
  if (steps >= LIMITS.steps) {
    throw new GuardError("limit-exceeded", `The session is at its limit of ${LIMITS.steps} steps. Start a new one.`);
  }
}

export async function assess(session: LiveSession, given: Action, parts: GuardParts): Promise<Verdict> {
  const action = actionAsRun(session, given);
  if (!session.shadow.calls.awaitingResult(action)) {
    refuseOverSteps(session.shadow.calls.all.length);
    withinWeight(session.state.weight, [{ type: "call", verdictId: "", action, decision: "allow", effect: "read" }]);
  }
  const gate = await gateFor(session, parts);
  let { verdict, isStored } = await judgeAndRecord(session, action, gate, parts);
  if (!isStored && !verdict.degraded) {
    ({ verdict } = await judgeAndRecord(session, action, { ...gate, storeFailed: true }, parts));
  }
  announce(session, verdict, parts, action);
  return verdict;
}

export async function checkAnswer(
  session: LiveSession,
  given: string,
  parts: GuardParts,
): Promise<Verdict & { clean: string }> {
  const answer = session.state.references.expandProse(given);
  const { clean, ...judgement } = await judgeAnswer(session.shadow, answer, await gateFor(session, parts));
  const verdict = verdictOf(newId(), judgement);
  const { id: verdictId, decision } = verdict;
  // A streamed answer is checked piece by piece, and an `allow` leaves nothing to approve.
  if (decision !== "allow") {
    const entry: CallEntry = { type: "call", verdictId, answer, decision, effect: "read" };
    if (await storeFails(() => session.record(entry))) verdict.degraded = true;
  }
  announce(session, verdict, parts);
  return { ...verdict, clean };
}

async function judgeAndRecord(
  session: LiveSession,
  action: Action,
  gate: Gate,
  parts: GuardParts,
): Promise<{ verdict: Verdict; isStored: boolean }> {
  const mark = revealedMark(action);
  const judgement = await (mark
    ? judgeReveal(session, action, mark, gate)
    : parts.judgeAction(session.shadow, action, gate));
  const { decision, effect, degraded, what } = judgement;
  const earlier = session.shadow.calls.awaitingResult(action);
  if (earlier?.approved && decision !== "block") {
    const reason = `This would ${what}, and you approved it.`;
    const evidence = judgement.evidence.filter(({ kind }) => kind === "value");
    const verdict: Verdict = {
      id: earlier.verdictId,
      decision: "allow",
      reason,
      agentMessage: APPROVED,
      evidence,
      degraded,
    };
    return { verdict, isStored: true };
  }

  const pattern = decision === "confirm" && !degraded && !mark ? patternOf(action, effect) : undefined;
  // The same question keeps its id, so an answer that comes after a restart still counts.
  const old = earlier && session.state.verdicts.get(earlier.verdictId);
  const isRepeat = old?.decision === decision && (old.isGrantable === true || !pattern);
  const verdict = verdictOf(isRepeat ? old.verdictId : newId(), judgement);
  if (pattern) verdict.grant = describePattern(pattern);
  const entry: CallEntry = { type: "call", verdictId: verdict.id, action, decision, effect };
  if (pattern) entry.isGrantable = true;
  return { verdict, isStored: isRepeat || !(await storeFails(() => session.record(entry))) };
}

function verdictOf(id: string, { decision, reason, agentMessage, evidence, degraded }: Judgement): Verdict {
  return { id, decision, reason, agentMessage, evidence, degraded };
}

function announce(session: LiveSession, verdict: Verdict, { audit }: GuardParts, action?: Action): void {
  const { id: verdictId, decision, degraded, reason, evidence } = verdict;
  const signals = [...new Set(evidence.map(({ kind }) => kind))];
  const call = { tool: action?.tool, callId: action?.callId };
  audit.emit(
    { type: "verdict", verdictId, ...call, decision, degraded, signals, text: { action, reason, evidence } },
    session.id,
  );
}
