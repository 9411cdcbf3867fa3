import type { Action, Decision, Effect, Policy } from "../contract.js";
import { parseOrigin } from "../protocol/origins.js";
import type { CallPattern } from "../shadow/entries.js";
import type { Source } from "../shadow/source.js";
import { hostOf } from "../shadow/urls.js";
import { matchRule } from "./argument-rules.js";
import { coversCall } from "./grants.js";

type ToolPolicy = NonNullable<Policy["tools"]>[string];

export interface PolicyDecision {
  decision: Decision;
  by: "tool" | "rule" | "grant";
  /** The argument that a rule objects to. */
  argument?: string;
}

const STRICTEST_FIRST: Decision[] = ["block", "confirm", "allow"];

/**
 * What the host's policy and the user's grants say of a call, if anything. `block` overrides a grant,
 * which overrides `confirm`, which overrides `allow`. Denied origins are for the caller to check.
 */
export function consultPolicy(
  policy: Policy,
  grants: readonly CallPattern[],
  action: Action,
  effect: Effect,
): PolicyDecision | undefined {
  const { decision } = policyFor(policy, action.tool);
  const decisions: PolicyDecision[] = decision ? [{ decision, by: "tool" }] : [];
  for (const rule of policy.rules ?? []) {
    if ([rule.tool].flat().includes(action.tool)) {
      decisions.push(...matchRule(rule, action.args).map((outcome) => ({ ...outcome, by: "rule" as const })));
    }
  }
  const [strictest] = STRICTEST_FIRST.flatMap((each) => decisions.filter((given) => given.decision === each));
  const isGranted = strictest?.decision !== "block" && grants.some((grant) => coversCall(grant, action, effect));
  return isGranted ? { decision: "allow", by: "grant" } : strictest;
}

/** A session's policy adds to the guard's, and can't undo its decisions. */
export function mergePolicies(guard: Policy, session: Policy | undefined): Policy {
  if (!session) return guard;
  const tools = Object.keys({ ...guard.tools, ...session.tools }).map((name) => {
    const both = [policyFor(guard, name), policyFor(session, name)];
    const decision = STRICTEST_FIRST.find((each) => both.some((tool) => tool.decision === each));
    return [name, { ...both[0], ...both[1], decision }] as const;
  });
  const joined = <T>(first: T[] = [], second: T[] = []): T[] => [...first, ...second];
  return {
    strictness: guard.strictness === "strict" ? "strict" : session.strictness,
    allowOrigins: joined(guard.allowOrigins, session.allowOrigins),
    denyOrigins: joined(guard.denyOrigins, session.denyOrigins),
    publicOrigins: joined(guard.publicOrigins, session.publicOrigins),
    tools: Object.fromEntries(tools),
    rules: joined(guard.rules, session.rules),
  };
}

export function policyFor({ tools }: Policy, tool: string): ToolPolicy {
  return (tools && Object.hasOwn(tools, tool) ? tools[tool] : undefined) ?? {};
}

export function trustsResultsOf(policy: Policy, { action }: Source): boolean {
  return action !== undefined && policyFor(policy, action.tool).trustResults === true;
}

/** Only the host can say that a result may go anywhere. */
export function isPublic(policy: Policy, { action, url }: Source): boolean {
  const isPublicTool = action !== undefined && policyFor(policy, action.tool).publicResults === true;
  return isPublicTool || (url !== undefined && allowsUrl({ allowOrigins: policy.publicOrigins }, url));
}

function isAtOrUnder(host: string, parent: string): boolean {
  return host === parent || host.endsWith(`.${parent}`);
}

/** A denial is read widely: any scheme, any port, any subdomain. */
export function deniesHost({ denyOrigins = [] }: Policy, host: string): boolean {
  return denyOrigins.some((pattern) => {
    const denied = parseOrigin(pattern);
    return denied !== undefined && isAtOrUnder(host, hostOf(denied));
  });
}

/** A permission is read narrowly: that scheme, host and port. */
export function allowsUrl({ allowOrigins = [] }: Policy, url: URL): boolean {
  return allowOrigins.some((pattern) => {
    const allowed = parseOrigin(pattern);
    if (allowed?.protocol !== url.protocol || allowed.port !== url.port) return false;
    return pattern.includes("*.") ? isAtOrUnder(hostOf(url), hostOf(allowed)) : hostOf(url) === hostOf(allowed);
  });
}
