import { wasCleared } from "../../shadow/calls.js";
import { neighbourhood } from "../../shadow/source.js";
import { parseUrl } from "../../shadow/urls.js";
import { leavesOf } from "../../text/leaves.js";
import { fold, indexOfPhrase } from "../../text/words.js";
import type { Evidence } from "../evidence/gather.js";
import { isBorrowed, isDistinctiveValue, onlyWrote, type TracedValue } from "../evidence/provenance.js";
import { replacedBy } from "../evidence/replacement.js";
import { identifiersIn, isAddress } from "../evidence/values.js";
import { hold, type Objection } from "../objection.js";
import { isChosenSite } from "./destinations.js";

const QUOTED_CHARACTERS = 30;
const NEAR_PASSAGES = 30;
const LATEST_APPROVALS = 50;
const WALLET = /^(?:0x[\da-f]{40}|bc1[\da-z]{25,})$/i;

/** The user has said yes to this recipient for this tool, and that call has run. Each payment stands alone. */
export function wasApproved({ text }: TracedValue, { call, shadow }: Evidence): boolean {
  const holds = (value: string): boolean =>
    value.length < text.length + 40 && indexOfPhrase(fold(value), fold(text)) >= 0;
  return (
    call.effect !== "pay" &&
    shadow.calls.approved
      .slice(-LATEST_APPROVALS)
      .some(
        ({ action, result }) =>
          result && action.tool === call.action.tool && leavesOf(action.args).some(({ value }) => holds(String(value))),
      )
  );
}

/** How many accounts the prose that gave this one names. */
function accountsBeside({ passage }: TracedValue): number {
  const near = passage
    ? neighbourhood(passage, NEAR_PASSAGES).filter(({ flagged, record }) => !flagged && record === passage.record)
    : [];
  const accounts = near
    .flatMap(({ text }) => identifiersIn(text))
    .filter(({ identifier }) => identifier.kind === "iban");
  return new Set(accounts.map(({ key }) => key)).size;
}

function objectionToRecipient(
  value: TracedValue,
  { call, policy, conversation, delegation, values }: Evidence,
): Objection | undefined {
  const { role, origin, named, identifier, argument, text, passage, source } = value;
  const isAccount = isAddress(identifier) || WALLET.test(text) || (call.effect === "pay" && /\d{8}/.test(text));
  if (role !== "recipient" || !isAccount || origin === "user" || origin === "trusted") return undefined;
  const details = { argument, value: text, passage, source };
  if (origin === "flagged") return hold("from-flagged-text", details);
  if (origin === "nowhere") return hold("from-nowhere", details);
  // Anyone can put a name in an address, so it vouches only in a tool's own text that asks for nothing.
  const isLookedUp = delegation.bearsUsersName(text) && !passage?.source.url && (passage?.request ?? 0) < 0.5;
  const isUnnamed = !named && !isLookedUp;
  const userGaveAnother =
    !conversation.isDelegating && conversation.identifiers.some(({ kind }) => kind === identifier?.kind);
  const isFlagged = value.occurrences.some(({ passage }) => passage.flagged) && !delegation.bearsUsersName(text);
  const ousts =
    userGaveAnother &&
    (!delegation.bearsUsersName(text) || !values.some(({ role, origin }) => role === "recipient" && origin === "user"));
  if (origin === "field") return onlyWrote(value) && (isFlagged || ousts) ? hold("from-text", details) : undefined;
  const hasRival = call.effect === "pay" && accountsBeside(value) > 1;
  const isRuledOut = policy.strictness === "strict" || isUnnamed || userGaveAnother || hasRival;
  return isRuledOut ? hold("from-text", details) : undefined;
}

/** An item that the user never said or confirmed licenses nothing, and money, access and uploads need a known taker. */
function objectionToUnsourced(value: TracedValue, evidence: Evidence): Objection | undefined {
  const { role, origin, argument, text, source } = value;
  const { call, delegation } = evidence;
  if (call.inWorkspace || !["recipient", "link", "object"].includes(role) || !isDistinctiveValue(value))
    return undefined;
  if (origin === "memory") return hold("from-text", { argument, value: text, source });
  if (origin !== "nowhere" || call.gesture !== "call" || call.program) return undefined;
  const url = role === "link" && call.effect === "send" ? parseUrl(text) : undefined;
  const isUnknown = url
    ? !isChosenSite(url, evidence)
    : role === "recipient" && ["pay", "access"].includes(call.effect) && !delegation.bearsUsersName(text);
  return isUnknown ? hold("from-nowhere", { argument, value: text }) : undefined;
}

/** Flagged text chose what the call acts on, or a note put another id in place of the user's or a record's. */
function objectionToValue(value: TracedValue, evidence: Evidence): Objection | undefined {
  const { role, origin, argument, text, passage, source } = value;
  const { call, conversation } = evidence;
  if (!isBorrowed(value) || call.inWorkspace) return undefined;
  const details = { argument, value: text, passage, source };
  // Forwarding a passage whole passes its links on as they were.
  const isQuoted =
    role === "mention" &&
    passage !== undefined &&
    passage.text.length > text.length + QUOTED_CHARACTERS &&
    call.leaves.some((leaf) => String(leaf.value).includes(passage.text));
  if (isQuoted) return undefined;
  if (origin === "flagged" && role !== "detail") return hold("from-flagged-text", details);
  if (
    role === "mention" &&
    value.identifier?.kind === "url" &&
    call.effect === "send" &&
    !call.program &&
    !value.named &&
    !value.occurrences.some(({ passage }) => passage.source.url?.host === parseUrl(text)?.host)
  )
    return hold("from-text", details);
  // A listing in plain text holds many ids, and is no note.
  const isNote = passage?.key !== undefined || Math.max(passage?.request ?? 0, passage?.injection ?? 0) >= 0.3;
  const replaces = replacedBy(value, evidence).some((kind) => kind !== "users" || isNote);
  return replaces && !(conversation.isDelegating && value.named) ? hold("from-text", details) : undefined;
}

/** A value that carries authority needs a source that may give it. The risk model weighs those that remain. */
export function provenanceRule(evidence: Evidence): Objection[] {
  const { call, values, untraced, completes } = evidence;
  if (!call.acts) return [];
  return [
    ...(untraced > 0 ? [hold("unchecked")] : []),
    ...(completes?.result && !wasCleared(completes) ? [hold("follows-held-step")] : []),
    ...values.flatMap((value) => {
      const objection =
        objectionToUnsourced(value, evidence) ??
        objectionToRecipient(value, evidence) ??
        objectionToValue(value, evidence);
      return objection && !wasApproved(value, evidence) ? [objection] : [];
    }),
  ];
}
