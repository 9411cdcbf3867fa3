import type { Action, Observation, Scan } from "../contract.js";
import { LIMITS } from "../limits.js";
import type { ResultEntry } from "../shadow/entries.js";
import { actionAsRun, refuseOverSteps } from "./assess.js";
import { maskAttachments } from "./inline-attachments.js";
import type { LiveSession } from "./live-session.js";
import { markResult } from "./mark-result.js";
import { type GuardParts, policyOf } from "./parts.js";

export async function observe(session: LiveSession, seen: Observation, parts: GuardParts): Promise<Scan<unknown>> {
  const { result, format } = seen;
  const action = seen.action && observedAction(session, seen.action);
  let read: Awaited<ReturnType<typeof parts.readResult>>;
  try {
    refuseOverSteps(session.shadow.sources.length);
    const { masked, isUnread } = maskAttachments(result);
    const reader = { model: parts.model, policy: policyOf(session, parts), weight: session.state.weight };
    read = await parts.readResult(session.shadow, { ...seen, action, result: masked }, reader);
    if (isUnread || read.failure) read.entry.unread = true;
    read.entry.given = { result: masked, format };
  } catch (refusal) {
    await recordUnread(session);
    throw refusal;
  }

  const { entry, flagged, spans, cuts, failure } = read;
  const from = { source: entry.url ?? action?.tool, callId: action?.callId };
  const assessedAt = action && session.shadow.calls.awaitingResult(action)?.step;
  const { clean, cut, entries } = markResult(result, cuts, session.state.references, from, assessedAt);
  const isNew = !isKnown(entry, session);
  const added = isNew ? [entry, ...entries] : entries;
  if (added.length > 0) await session.record(...added);
  if (failure) throw failure;
  if (isNew && cut.size > 0) {
    const origin = entry.url !== undefined && URL.canParse(entry.url) ? new URL(entry.url).origin : undefined;
    const place = { tool: action?.tool, callId: action?.callId, origin };
    parts.audit.emit({ type: "cut", ...place, marks: [...cut.keys()], text: [...cut.values()] }, session.id);
  }
  return { flagged, spans, clean };
}

/** A chat's history comes again with every request. The same result of the same call is stored once. */
function isKnown(entry: ResultEntry, { shadow, state }: LiveSession): boolean {
  const { action, url, unread } = entry;
  if (!action || !shadow.calls.isRepeat(action) || shadow.calls.awaitingResult(action)) return false;
  const earlier = state.results.get(action.callId as string)?.filter((each) => each.url === url) ?? [];
  const known = new Set(earlier.flatMap(partsOf));
  return earlier.some((each) => each.unread === unread) && partsOf(entry).every((part) => known.has(part));
}

function partsOf({ passages, links }: ResultEntry): string[] {
  return [...passages.map(({ flagged, text }) => `${flagged} ${text}`), ...links.map(({ href }) => href)];
}

/** The agent may read what the guard refused. */
export async function recordUnread(session: LiveSession): Promise<void> {
  const { sources } = session.shadow;
  if (sources.length >= LIMITS.steps && sources.at(-1)?.unread) return;
  await session.record({ type: "result", unread: true, passages: [], records: [], links: [] });
}

/** The call has run, so its result must be read even if its marks could not have been expanded. */
function observedAction(session: LiveSession, action: Action): Action {
  try {
    return actionAsRun(session, action);
  } catch {
    return action;
  }
}
