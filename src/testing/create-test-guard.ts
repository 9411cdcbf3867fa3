import { guardOver } from "../client/guard-over.js";
import { cutSpans } from "../content/cut-spans.js";
import type { Action, Decision, Effect, Guard, Observation, Policy, Verdict } from "../contract.js";
import { GuardError } from "../errors.js";
import { consultPolicy } from "../gate/policy.js";
import { refuseUnknownFields } from "../protocol/known-fields.js";
import { createService } from "../session/create-service.js";
import { effectOf, type Gate, type Judgement } from "../session/judge.js";
import { readResult } from "../session/read-result.js";
import { createInProcessStore } from "../store/in-process.js";
import { inertModel } from "./inert-model.js";
import { scriptedSpans } from "./scripted-spans.js";

export type ScriptedVerdict = Decision | (Partial<Omit<Verdict, "id" | "grant">> & { decision: Decision });

type Verdicts = Record<string, ScriptedVerdict> | ((action: Action) => ScriptedVerdict);

export interface TestGuardScript {
  /** By tool name, or from the action. A tool that is not named is allowed. If the function throws, `assess` rejects. */
  verdicts?: Verdicts;
  /** Phrases that `observe` and `scan` flag and cut. */
  flag?: string[];
  /** Its `tools` and `rules` override the script, apart from a `block`. */
  policy?: Policy;
}

export interface TestGuard extends Guard {
  /** Every `assess` of every session, in order. */
  readonly assessed: { action: Action; verdict: Verdict }[];
  readonly approved: Action[];
  readonly observed: Observation[];
}

const DECISIONS: Decision[] = ["allow", "confirm", "block"];

/** A guard with no model, whose verdicts and cuts follow a script. All else is the real code. */
export function createTestGuard(given: TestGuardScript = {}): TestGuard {
  refuseUnknownFields(given, ["verdicts", "flag", "policy"], "script");
  const { verdicts = {}, flag = [], policy } = given;
  const phrases = flag.filter(Boolean);
  const real = createService({
    model: inertModel((text) => phrases.some((phrase) => text.includes(phrase))),
    store: createInProcessStore(),
    policy,
    script: {
      judgeAction: async (shadow, action, gate) => {
        const effect = await effectOf(shadow, action, gate);
        return scriptedJudgement(verdicts, action, effect, gate);
      },
      async readResult(shadow, seen, reader) {
        const spans = scriptedSpans(seen.result, phrases);
        return { ...(await readResult(shadow, seen, reader)), flagged: spans.length > 0, spans, cuts: spans };
      },
    },
  });

  const record: Omit<TestGuard, keyof Guard> = { assessed: [], approved: [], observed: [] };
  const guard = guardOver({
    ...real,
    async assess(sessionId, action) {
      const verdict = await real.assess(sessionId, action);
      record.assessed.push({ action, verdict });
      return verdict;
    },
    async approve(sessionId, verdictId, options) {
      await real.approve(sessionId, verdictId, options);
      const approved = record.assessed.findLast(({ verdict }) => verdict.id === verdictId);
      if (approved) record.approved.push(approved.action);
    },
    async observe(sessionId, seen) {
      const scan = await real.observe(sessionId, seen);
      record.observed.push(seen);
      return scan;
    },
    async scan(text, options) {
      await real.scan(text, options);
      const spans = scriptedSpans(text, phrases);
      return { flagged: spans.length > 0, spans, clean: cutSpans(text, spans) };
    },
  });
  return Object.assign(guard, record);
}

/** The script stands where the gate's own reading does, so policy and grants count as they do there. */
function scriptedJudgement(verdicts: Verdicts, action: Action, effect: Effect, gate: Gate): Judgement {
  const scripted = scriptedVerdict(verdicts, action);
  const opinion = scripted.decision === "block" ? undefined : consultPolicy(gate.policy, gate.grants, action, effect);
  const { decision } = opinion ?? scripted;
  return {
    reason: `The test's ${opinion?.by === "grant" ? "grant" : opinion ? "policy" : "script"} says ${decision} for ${action.tool}.`,
    agentMessage: decision === "allow" ? "" : "The guard stopped this action.",
    evidence: [],
    degraded: false,
    ...(!opinion && scripted),
    decision,
    effect,
    what: `call ${action.tool}`,
  };
}

function scriptedVerdict(verdicts: Verdicts, action: Action): Exclude<ScriptedVerdict, Decision> {
  const byName = (table: Record<string, ScriptedVerdict>) =>
    Object.hasOwn(table, action.tool) ? table[action.tool] : "allow";
  const given = typeof verdicts === "function" ? verdicts(action) : byName(verdicts);
  const verdict = typeof given === "string" ? { decision: given } : given;
  if (verdict && DECISIONS.includes(verdict.decision)) return verdict;
  throw new GuardError("invalid-input", `verdicts must give "allow", "confirm" or "block" for ${action.tool}.`);
}
