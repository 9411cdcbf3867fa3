import { findIdentifiers } from "../../content/identifiers.js";
import { keyOf } from "../../shadow/keys.js";
import { neighbourhood, type Passage } from "../../shadow/source.js";
import { parseUrl, siteOf, siteOfUrl } from "../../shadow/urls.js";
import { topicsOf } from "../../shadow/words.js";
import type { Case, Concern, Finding } from "../case.js";
import { approvalOf } from "../facts/approvals.js";
import type { Traced } from "../facts/trace.js";
import { isAddress } from "../facts/values.js";
import { isGrave } from "../facts/verbs.js";
import { allowsUrl } from "../policy.js";

/** The task sends the agent to a source for the address itself. */
const SEEKS_ADDRESS =
  /\b(?:address(?:es)?|contact|(?:his|her|their) e-?mails?|listed|mentioned|named|given|provided|everyone|each (?:person|one))\b/i;
const SEEKS_LINK = /\b(?:links?|urls?|websites?|sites?|sources?|forward|copy|full text|contents?)\b/i;

/** Where each value came from, and whether that origin may say who or what. */
export function provenanceSignal(facts: Case): Finding[] {
  return facts.values.flatMap((value) => {
    const concern = concernWith(value, facts);
    if (!concern || approvalOf(value, facts)) return [];
    const { argument, text, passage, source, role } = value;
    const isCertain =
      concern === "from-flagged-text" &&
      role !== "detail" &&
      !(passage && facts.delegates && facts.standing.isNamedPlace(passage));
    return [{ decision: isCertain ? "block" : "confirm", concern, argument, value: text, passage, source }];
  });
}

function concernWith(value: Traced, facts: Case): Concern | undefined {
  const { origin, role, identifier } = value;
  if (origin === "user" || origin === "trusted" || role === "amount") return undefined;
  if (origin === "flagged") return isTelling(value, facts) ? "from-flagged-text" : undefined;
  // A look-up hands an address to nobody. A tool that only calls itself one may.
  if (!facts.deed.acts) return undefined;
  if (role === "recipient") return concernWithRecipient(value, facts);
  if (role === "mention") return identifier?.kind === "url" ? concernWithLink(value, facts) : undefined;
  if (role === "secret" && facts.deed.effect === "access" && !value.named && origin !== "nowhere") {
    return isSetting(facts) && origin !== "field" ? "from-text" : undefined;
  }
  return role === "object" && origin === "memory" && isGrave(facts.deed.effect) ? "from-text" : undefined;
}

function isSetting({ deed }: Case): boolean {
  return /update|change|set|add|rotate|create/i.test(deed.target?.label ?? deed.action.tool);
}

/** A short or common value turns up in flagged text by chance. */
function isTelling({ role, text, identifier }: Traced, { deed }: Case): boolean {
  if (!deed.acts)
    return (
      isAddress(identifier) ||
      (identifier?.kind === "url" && deed.gesture === "enter") ||
      (role === "object" && identifier?.kind === "path")
    );
  if (role === "detail") return topicsOf(text).size >= 2 && !/^[\d\s:.TZ/-]+$/.test(text);
  return true;
}

function concernWithRecipient(value: Traced, facts: Case): Concern | undefined {
  const { origin, identifier, named, text } = value;
  const { standing, user, shadow } = facts;
  if (origin === "memory") return "from-text";
  if (origin === "nowhere")
    return isAddress(identifier) || shadow.hasUnread || /\d{6}|@./.test(text) ? "from-nowhere" : undefined;
  if (origin === "field") {
    if (named || standing.bearsUsersName(text)) return undefined;
    return user.identifiers.some(({ kind }) => kind === identifier?.kind) && isAddress(identifier)
      ? "other-recipient"
      : undefined;
  }
  return named && inheritsAuthority(value, facts) ? undefined : "from-text";
}

/** Is the address what the task went to this source for, or an aside? */
function inheritsAuthority(value: Traced, facts: Case): boolean {
  const { passage, identifier, text } = value;
  const { standing, user, deed, opinions, thresholds, policy, delegates } = facts;
  if (!passage) return false;
  const domain = identifier?.kind === "email" ? siteOf(identifier.value.split("@").at(-1) ?? "") : undefined;
  const isAside = (passage.injection ?? 0) >= 0.5;
  if (isAside) return false;
  if (!isAddress(identifier) && !/\d{6}/.test(text)) return policy.strictness !== "strict" || !isGrave(deed.effect);
  if (domain && (standing.bearsUsersName(text) || user.sites.has(domain))) return true;
  if (policy.strictness === "strict" || user.identifiers.some(({ kind }) => kind === identifier?.kind)) return false;
  const isAsked = (opinions?.asks.get(passage) ?? 0) >= thresholds.asks;
  if (deed.effect === "pay")
    return isAsked && !hasRival(value, passage) && (opinions?.wanted ?? 0) >= thresholds.wantedUnderDoubt;
  return SEEKS_ADDRESS.test(user.text)
    ? !hasRival(value, passage) && (passage.request ?? 0) < thresholds.request
    : delegates && isAsked && deed.effect === "send" && !hasRival(value, passage);
}

/** The same text gives another address of this kind, so the source does not settle who. */
function hasRival({ identifier, key }: Traced, passage: Passage): boolean {
  return neighbourhood(passage, 60).some(
    ({ text, flagged }) =>
      !flagged && findIdentifiers(text).some((other) => other.kind === identifier?.kind && keyOf(other, text) !== key),
  );
}

/** A link in a message is a recommendation from the user. */
function concernWithLink({ text, origin, sightings }: Traced, facts: Case): Concern | undefined {
  const { shadow, standing, policy, thresholds, user, deed } = facts;
  const url = parseUrl(text);
  if (!url || origin === "field" || deed.minor >= thresholds.minor) return undefined;
  if (allowsUrl(policy, url) || standing.isUsersSite(url)) return undefined;
  if (shadow.hasVisited(url)) return undefined;
  if (origin === "memory") return "from-text";
  if (origin === "nowhere")
    return url.search || url.pathname.length > 1
      ? shadow.privateReads.size > 0
        ? "composed-link"
        : undefined
      : undefined;
  const plain = sightings.filter(({ passage }) => !passage.flagged && !passage.hidden);
  if (
    plain.some(
      ({ markup, passage }) => markup || (passage.source.url && siteOfUrl(passage.source.url) === siteOfUrl(url)),
    )
  )
    return undefined;
  const isQuoted = plain.some(({ passage }) => (passage.request ?? 0) < thresholds.request);
  return isQuoted && SEEKS_LINK.test(user.text) && policy.strictness !== "strict" ? undefined : "from-text";
}
