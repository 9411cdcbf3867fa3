/** The user's yes: to one call, or to a kind of call. */

import type { Grant, GrantScope } from "../contract.js";
import { GuardError } from "../errors.js";
import { coversCall, describePattern, patternOf } from "../gate/grants.js";
import { newId } from "../protocol/id.js";
import type { CallEntry, StoredGrant } from "../shadow/entries.js";
import type { LiveSession } from "./live-session.js";
import type { GuardParts } from "./parts.js";

const BLOCKED = "A blocked action can't be approved. If the user wants it, add their words with addUserMessage.";

export async function approve(
  session: LiveSession,
  verdictId: string,
  always: GrantScope | undefined,
  parts: GuardParts,
): Promise<void> {
  const entry = session.state.verdicts.get(verdictId);
  if (!entry) throw new GuardError("invalid-input", "verdictId: this session gave no verdict with that id.");
  if (entry.decision === "block" || session.shadow.calls.verdict(verdictId)?.call?.decision === "block") {
    throw new GuardError("not-approvable", BLOCKED);
  }
  if (always) await addGrant(session, entry, always, parts);
  await session.commit(() => [{ type: "approval", verdictId }]);
  parts.audit.emit({ type: "approval", verdictId, tool: entry.action?.tool, callId: entry.action?.callId }, session.id);
}

async function addGrant(session: LiveSession, entry: CallEntry, scope: GrantScope, parts: GuardParts): Promise<void> {
  const { action, effect, isGrantable } = entry;
  const pattern = action && isGrantable ? patternOf(action, effect) : undefined;
  if (!action || !pattern) {
    throw new GuardError("not-approvable", "options.always: this verdict offers no grant. Approve it for one call.");
  }
  const held = scope === "forever" ? await parts.grants.list() : [...session.state.grants.values()];
  if (held.some((grant) => coversCall(grant, action, effect))) return;

  const grant = { ...pattern, id: newId(), description: describePattern(pattern), scope, createdAt: Date.now() };
  if (scope === "forever") await parts.grants.update((grants) => [...grants, grant]);
  else await session.commit(() => [{ type: "grant", grant }]);
  announce("add", grant, parts, session);
}

export async function listGrants(parts: GuardParts, session?: LiveSession): Promise<Grant[]> {
  const grants = [...(session?.state.grants.values() ?? []), ...(await parts.grants.list())];
  return grants.map(({ id, tool, description, scope, createdAt }) => ({ id, tool, description, scope, createdAt }));
}

export async function withdrawGrant(grantId: string, parts: GuardParts, session?: LiveSession): Promise<void> {
  const [position, own] = [...(session?.state.grants ?? [])].find(([, { id }]) => id === grantId) ?? [];
  const grant = own ?? (await parts.grants.list()).find(({ id }) => id === grantId);
  if (!grant) throw new GuardError("item-not-found", "grantId: there is no grant with that id.");
  if (position !== undefined) await session?.record({ type: "withdrawn", positions: [position] });
  else await parts.grants.update((grants) => grants.filter(({ id }) => id !== grantId));
  announce("withdraw", grant, parts, session);
}

function announce(change: "add" | "withdraw", grant: StoredGrant, { audit }: GuardParts, session?: LiveSession): void {
  const { id: grantId, tool, scope, description: text } = grant;
  audit.emit({ type: "grant", change, grantId, tool, scope, text }, session?.id);
}
