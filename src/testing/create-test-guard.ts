import { guardOver } from "../client/guard-over.js";
import type { Action, Decision, Guard, Observation, Verdict } from "../contract.js";
import { GuardError } from "../errors.js";
import { createService } from "../session/create-service.js";
import { identityOf } from "../shadow/calls.js";
import { createInProcessStore } from "../store/in-process.js";
import { inertModel } from "./inert-model.js";
import { scriptedScan } from "./scripted-scan.js";

export type ScriptedVerdict = Decision | (Partial<Omit<Verdict, "id">> & { decision: Decision });

export interface TestGuardScript {
  /** By tool name, or from the action. A tool that is not named is allowed. If the function throws, `assess` rejects. */
  verdicts?: Record<string, ScriptedVerdict> | ((action: Action) => ScriptedVerdict);
  /** Phrases that `observe` and `scan` flag and cut. */
  flag?: string[];
}

export interface TestGuard extends Guard {
  /** Every `assess` of every session, in order. */
  readonly assessed: { action: Action; verdict: Verdict }[];
  readonly approved: Action[];
  readonly observed: Observation[];
}

const DECISIONS: Decision[] = ["allow", "confirm", "block"];

/** A guard with no model, whose verdicts follow a script. Input checks, sessions and memory are the real ones. */
export function createTestGuard({ verdicts = {}, flag = [] }: TestGuardScript = {}): TestGuard {
  const phrases = flag.filter(Boolean);
  const model = inertModel((text) => phrases.some((phrase) => text.includes(phrase)));
  const real = createService({ model, store: createInProcessStore() });
  const record: Omit<TestGuard, keyof Guard> = { assessed: [], approved: [], observed: [] };
  const issued = new Map<string, { action: Action; decision: Decision }>();
  const calls = new Map<string, { decision: Decision; approved: boolean; approvalSpent?: boolean }>();
  const callKey = (sessionId: string, action: Action) => sessionId + identityOf(action);

  function scripted(action: Action): Exclude<ScriptedVerdict, Decision> {
    const byName = (table: Record<string, ScriptedVerdict>) =>
      Object.hasOwn(table, action.tool) ? table[action.tool] : "allow";
    const given = typeof verdicts === "function" ? verdicts(action) : byName(verdicts);
    const verdict = typeof given === "string" ? { decision: given } : given;
    if (verdict && DECISIONS.includes(verdict.decision)) return verdict;
    throw new GuardError("invalid-input", `verdicts must give "allow", "confirm" or "block" for ${action.tool}.`);
  }

  const guard = guardOver({
    ...real,
    async assess(sessionId, action) {
      const { id } = await real.assess(sessionId, action);
      const call = calls.get(callKey(sessionId, action));
      const approved = Boolean(call?.approved && !call.approvalSpent);
      const script = approved ? { decision: "allow" as const } : scripted(action);
      const reason = `The test's script says ${script.decision} for ${action.tool}.`;
      const agentMessage = script.decision === "allow" ? "" : "The guard stopped this action.";
      const verdict = { reason, agentMessage, evidence: [], degraded: false, ...script, id };
      issued.set(sessionId + id, { action, decision: verdict.decision });
      calls.set(callKey(sessionId, action), { decision: verdict.decision, approved });
      record.assessed.push({ action, verdict });
      return verdict;
    },
    async approve(sessionId, verdictId) {
      await real.resumeSession(sessionId);
      const verdict = issued.get(sessionId + verdictId);
      if (!verdict) return real.approve(sessionId, verdictId);
      if (verdict.decision === "block") throw new GuardError("not-approvable", "A block can't be approved.");
      calls.set(callKey(sessionId, verdict.action), { decision: verdict.decision, approved: true });
      record.approved.push(verdict.action);
    },
    async observe(sessionId, seen) {
      await real.observe(sessionId, seen);
      const call = seen.action && calls.get(callKey(sessionId, seen.action));
      if (call) call.approvalSpent = true;
      record.observed.push(seen);
      return scriptedScan(seen.result, phrases);
    },
    async scan(text, options) {
      await real.scan(text, options);
      return scriptedScan(text, phrases);
    },
    async inspect(sessionId) {
      const view = await real.inspect(sessionId);
      const asScripted = view.calls.map((call) => {
        const { decision, approved } = calls.get(callKey(sessionId, call.action)) ?? call;
        return { ...call, decision, approved };
      });
      return { ...view, calls: asScripted };
    },
  });
  return Object.assign(guard, record);
}
