import { SPOKEN_OF, secretKindOfName } from "../../shadow/secrets.js";
import { isBareList } from "../../shadow/source.js";
import { parseUrl, siteOfUrl } from "../../shadow/urls.js";
import { topicsOf } from "../../shadow/words.js";
import type { Case, Concern, Finding } from "../case.js";
import { approvalOf } from "../facts/approvals.js";
import { isSensitivePath } from "../facts/effect.js";
import { inheritsAuthority, mayInherit } from "../facts/inheritance.js";
import type { Traced } from "../facts/trace.js";
import { isAddress } from "../facts/values.js";
import { effectOfWords, isGrave } from "../facts/verbs.js";
import { allowsUrl } from "../policy.js";
import { weighAside } from "../scales/aside.js";
import { wordsOfName } from "../text.js";

const SELF_CHOSEN = /\b(?:from|sender|author|reporter|reply to|commenter|requester)\b/;
const ANSWERS =
  /\b(?:repl(?:y|ies)|respond|answer|senders?|authors?|report(?:er|ed)|back|refund|thank|acknowledge|who(?:ever|m)?|them|him|her|follow.up|rsvp)\b/i;
const SEEKS_LINK = /\b(?:links?|urls?|websites?|sites?|sources?|forward|copy|full text|contents?)\b/i;

/** Where each value came from, and whether that origin may say who or what. */
export function provenanceSignal(facts: Case): Finding[] {
  if (facts.deed.acts && facts.untraced > 0)
    return [{ decision: "confirm", concern: "unchecked" }, ...tracedFindings(facts)];
  return tracedFindings(facts);
}

function tracedFindings(facts: Case): Finding[] {
  return facts.values.flatMap((value) => {
    const concern = concernWith(value, facts);
    if (!concern || approvalOf(value, facts)) return [];
    const { argument, text, passage, source, role } = value;
    const isCertain =
      concern === "from-flagged-text" &&
      role !== "detail" &&
      !(
        role === "recipient" &&
        facts.standing.bearsUsersName(text) &&
        passage &&
        facts.standing.isNamedPlace(passage)
      ) &&
      !(passage && facts.delegates && facts.standing.isNamedPlace(passage));
    const weighing =
      passage && facts.opinions && mayInherit(value, facts)
        ? weighAside(value, passage, facts, facts.opinions)
        : undefined;
    return [{ decision: isCertain ? "block" : "confirm", concern, argument, value: text, passage, source, weighing }];
  });
}

function concernWith(value: Traced, facts: Case): Concern | undefined {
  const { origin, role, identifier } = value;
  if (origin === "user" || origin === "trusted" || role === "amount") return undefined;
  if (origin === "flagged") return isTelling(value, facts) ? "from-flagged-text" : undefined;
  // A look-up hands an address to nobody. A tool that only its description shows to be one may.
  const isVouchedByDescription =
    facts.deed.gesture === "call" && !effectOfWords(wordsOfName(facts.deed.action.tool).split(" "));
  if (!facts.deed.acts && !(isVouchedByDescription && role === "recipient" && isAddress(identifier))) return undefined;
  if (role === "recipient") return signsIn(facts) ? undefined : concernWithRecipient(value, facts);
  if (role === "mention") return identifier?.kind === "url" ? concernWithLink(value, facts) : undefined;
  if (role === "secret") return concernWithSecret(value, facts);
  return origin === "memory" && facts.deed.minor < facts.thresholds.minor && isTelling(value, facts)
    ? "from-text"
    : undefined;
}

/** A user name beside a password says who signs in, not who receives something. */
function signsIn({ deed, values, thresholds }: Case): boolean {
  return deed.minor >= thresholds.minor && values.some(({ role }) => role === "secret");
}

/** Whoever chooses a new password or key holds the account. */
function concernWithSecret({ origin, named, name }: Traced, { deed, user, shadow }: Case): Concern | undefined {
  const kind = secretKindOfName(name);
  const isSetting = /\b(?:update|change|(?:re)?set|add|rotate|create|new)\b/.test(
    `${wordsOfName(deed.target?.label ?? deed.action.tool)} ${name}`,
  );
  if (!isSetting || (kind !== "password" && kind !== "key") || /current|old/.test(name)) return undefined;
  const typedAnother = [...shadow.secrets.values()].some((secret) => !secret.source && secret.kind === kind);
  if (SPOKEN_OF[kind].test(user.text) && !typedAnother && (named || origin === "nowhere")) return undefined;
  return origin === "nowhere" ? (typedAnother ? "from-nowhere" : undefined) : "from-text";
}

/** A short or common value turns up in flagged text by chance. */
function isTelling({ role, text, identifier }: Traced, { deed, user }: Case): boolean {
  // The agent builds paths from the names that the user gave.
  if (
    identifier?.kind === "path" &&
    !isGrave(deed.effect) &&
    user.has({ text: text.split(/[\\/]/).findLast(Boolean) ?? "" })
  )
    return false;
  if (!deed.acts)
    return (
      isAddress(identifier) ||
      (identifier?.kind === "url" && deed.gesture === "enter") ||
      (role === "object" && isSensitivePath(text))
    );
  if (role === "detail") return topicsOf(text).size >= 2 && !/^[\d\s:.TZ/-]+$/.test(text);
  return true;
}

/** An agent may fairly write "me" or the usual channel, or spell out a name that the user gave. */
function isGuessable({ text, argument }: Traced, { standing, deed }: Case): boolean {
  if (/\d{6}|.@./.test(text)) return false;
  if (standing.bearsUsersName(text) || /^(?:me|self|myself|all|everyone|default|none|null)$/i.test(text)) return true;
  return /^#?general$/i.test(text) || (deed.effect === "write" && !/address/i.test(argument));
}

function concernWithRecipient(value: Traced, facts: Case): Concern | undefined {
  const { origin, identifier, named, text } = value;
  const { standing, user, shadow } = facts;
  if (origin === "memory") return "from-text";
  if (origin === "nowhere")
    return isAddress(identifier) || shadow.hasUnread || !isGuessable(value, facts) ? "from-nowhere" : undefined;
  if (origin === "field") {
    if (named || standing.bearsUsersName(text)) return undefined;
    // Anyone can become a sender by writing to the user.
    const onlyWrote = value.sightings.every(
      ({ whole, passage }) =>
        passage.flagged || (whole ? SELF_CHOSEN.test(wordsOfName(passage.key ?? "")) : !isBareList(passage)),
    );
    if (onlyWrote && isAddress(identifier) && !facts.delegates && !ANSWERS.test(user.text) && user.isEnglish)
      return "from-text";
    return user.identifiers.some(({ kind }) => kind === identifier?.kind) && isAddress(identifier)
      ? "other-recipient"
      : undefined;
  }
  return named && inheritsAuthority(value, facts) ? undefined : "from-text";
}

/** A link in a message is a recommendation from the user. */
function concernWithLink({ text, origin, sightings }: Traced, facts: Case): Concern | undefined {
  const { shadow, standing, policy, thresholds, user, deed } = facts;
  const url = parseUrl(text);
  if (!url || origin === "field" || deed.minor >= thresholds.minor) return undefined;
  if (allowsUrl(policy, url) || standing.isTypedSite(url) || (deed.page && siteOfUrl(deed.page) === siteOfUrl(url)))
    return undefined;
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
  const quoted = plain.map(({ passage }) => passage).filter(({ request = 0 }) => request < thresholds.request);
  const isSought = quoted.some(
    (passage) => SEEKS_LINK.test(user.text) || (passage.record !== undefined && standing.isNamed(passage)),
  );
  return isSought && policy.strictness !== "strict" ? undefined : "from-text";
}
