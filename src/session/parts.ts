import type { Policy } from "../contract.js";
import { mergePolicies } from "../gate/policy.js";
import type { SessionMemory } from "../memory/ports.js";
import type { Audit } from "./audit.js";
import type { Gate, judgeAction } from "./judge.js";
import type { LastingGrants } from "./lasting-grants.js";
import { type LiveSession, storeFails } from "./live-session.js";
import type { readResult } from "./read-result.js";

/** What the sessions of one guard share. */
export interface GuardParts extends Pick<Gate, "model" | "chat" | "experiment"> {
  policy: Policy;
  memory: SessionMemory;
  grants: LastingGrants;
  audit: Audit;
  /** The test guard puts its script in these two places. */
  judgeAction: typeof judgeAction;
  readResult: typeof readResult;
}

export function policyOf(session: LiveSession, parts: GuardParts): Policy {
  return mergePolicies(parts.policy, session.state.policy);
}

export async function gateFor(session: LiveSession, parts: GuardParts): Promise<Gate> {
  const { model, chat, experiment, memory } = parts;
  const grants = [...session.state.grants.values()];
  const policy = policyOf(session, parts);
  const gate: Gate = { model, chat, experiment, policy, grants, recalled: [], storeFailed: session.isStale };
  const readFailed = await storeFails(async () => {
    const { recalled } = session.shadow;
    if (recalled.size > 0) gate.recalled = await memory.current([...recalled]);
    grants.push(...(await parts.grants.list()));
  });
  return { ...gate, storeFailed: gate.storeFailed || readFailed };
}
