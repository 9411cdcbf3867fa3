import type { Policy, ShadowView } from "../contract.js";
import { isPublic, trustsResultsOf } from "../gate/policy.js";
import type { Writer } from "../memory/ports.js";
import type { Shadow } from "../shadow/shadow.js";
import type { LiveSession } from "./live-session.js";

export function viewOf(shadow: Shadow, policy: Policy): ShadowView {
  const identifiers = [...shadow.index.firstOccurrences()].flatMap(({ identifier, passage }) =>
    identifier && identifier.kind !== "token"
      ? [
          {
            value: identifier.value,
            kind: identifier.kind,
            source: passage.source.label,
            flagged: passage.flagged ?? false,
          },
        ]
      : [],
  );
  return {
    userMessages: shadow.userMessages.map(({ text }) => text),
    calls: shadow.calls.all.map(({ action, decision, approved }) => ({ action, decision, approved })),
    sources: shadow.sources.map((source) => ({
      source: source.label,
      private: !isPublic(policy, source),
      unread: source.unread,
    })),
    identifiers,
    flagged: shadow.sources.flatMap(({ label, passages }) =>
      passages.filter(({ flagged }) => flagged).map(({ text }) => ({ source: label, quote: text })),
    ),
  };
}

export function writerOf({ id: sessionId, shadow }: LiveSession, policy: Policy): Writer {
  const read = shadow.sources.map((source) => ({
    origin: source.url?.origin ?? `tool:${source.action?.tool ?? "unknown"}`,
    trusted: trustsResultsOf(policy, source),
    unread: source.unread,
    passages: source.passages.map(({ text, flagged }) => ({ text, flagged: flagged ?? false })),
  }));
  const neverObserved = shadow.calls.all
    .filter(
      (call) =>
        !call.result &&
        (call.decision === "allow" || call.approved) &&
        (call.effect === "read" || call.effect === "navigate"),
    )
    .map(({ action }) => ({ origin: `tool:${action.tool}`, trusted: false, unread: true, passages: [] }));
  return {
    sessionId,
    userMessages: shadow.userMessages.map(({ text }) => text),
    sources: [...read, ...neverObserved],
    recalled: [...shadow.recalled],
  };
}
