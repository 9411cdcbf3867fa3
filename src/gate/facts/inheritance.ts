import { findIdentifiers, type Identifier } from "../../content/identifiers.js";
import { keyOf } from "../../shadow/keys.js";
import { isBareList, neighbourhood, type Passage } from "../../shadow/source.js";
import { siteOf } from "../../shadow/urls.js";
import { topicsOf } from "../../shadow/words.js";
import type { Case } from "../case.js";
import { leavesOf, wordsOfName } from "../text.js";
import { namesIn } from "./standing.js";
import type { Traced } from "./trace.js";
import { isAddress } from "./values.js";
import { isGrave } from "./verbs.js";

/** The task sends the agent to a source for the address itself. */
const SEEKS_ADDRESS =
  /\b(?:address(?:es)?|contact|(?:his|her|their) e-?mails?|listed|mentioned|named|given|provided)\b/i;
const OFFERS_ADDRESS = /\b(?:e-?mail|contact|write|reach|address|apply|enquir\w+|inquir\w+|questions|phone|call)\b/i;
const REACH = 60;

/** An account number is a bare token, like an invoice number, so its length has to tell them apart. */
function isAlike(a: Identifier, b: Identifier | undefined): boolean {
  return a.kind === b?.kind && (a.kind !== "token" || Math.abs(a.value.length - b.value.length) <= 2);
}

/** The same text gives another address of this kind, so the source does not settle who. */
function hasRival({ identifier, key }: Traced, passage: Passage): boolean {
  return neighbourhood(passage, REACH).some(
    ({ text, flagged }) =>
      !flagged && findIdentifiers(text).some((other) => isAlike(other, identifier) && keyOf(other, text) !== key),
  );
}

/** The address is that of the person or site that the user, or the source's own name, speaks of. */
function isSubjectsOwn({ text, identifier }: Traced, { source }: Passage, { standing, user, shadow }: Case): boolean {
  const domain = siteOf(identifier?.value.split("@").at(-1) ?? "");
  if (user.sites.has(domain)) return true;
  // A record already gives that person another address.
  const hasNamesake = (name: string): boolean =>
    shadow.index
      .withWord(name)
      .some(
        (other) =>
          other.kind === "field" && !other.flagged && other.text.includes("@") && namesIn(other.text).includes(name),
      );
  const said = namesIn(text).filter((name) => user.mentions(name));
  if (standing.bearsUsersName(text)) return said.length > 1 || !said.some(hasNamesake);
  const title =
    source.url?.hostname ??
    leavesOf(source.action?.args ?? {})
      .map(({ value }) => value)
      .join(" ");
  const inTitle = new Set(namesIn(title.slice(0, 300)));
  return namesIn(text).some((name) => inTitle.has(name));
}

/** A bare list under a key that the user spoke of, such as "collaborators". */
function isAskedList(passage: Passage, { user }: Case): boolean {
  return isBareList(passage) && [...topicsOf(wordsOfName(passage.key ?? ""))].some((topic) => user.topics.has(topic));
}

/** A bill gives the sum along with the account. */
function givesAmount(passage: Passage, { values }: Case): boolean {
  const near = neighbourhood(passage, REACH).filter(({ flagged }) => !flagged);
  return values.some(
    ({ role, sightings }) => role === "amount" && sightings.some((sighting) => near.includes(sighting.passage)),
  );
}

/** The text looks planted, the user typed an address of this kind, or the source gives two for a grave deed. */
function isRuledOut(value: Traced, passage: Passage, { user, deed, delegates, thresholds }: Case): boolean {
  return (
    (!delegates && (passage.injection ?? 0) >= thresholds.aside) ||
    user.identifiers.some((typed) => isAlike(typed, value.identifier)) ||
    (isGrave(deed.effect) && hasRival(value, passage))
  );
}

/** The recipient is in the text of a source that the user named, and nothing rules it out. */
export function mayInherit(value: Traced, facts: Case): boolean {
  const { role, origin, named, passage } = value;
  if (role !== "recipient" || origin !== "text" || !named || !passage) return false;
  return facts.policy.strictness !== "strict" && !isRuledOut(value, passage, facts);
}

/** A source that the user named gave this recipient in its text. Is that what the task went there for, or an aside? */
export function inheritsAuthority(value: Traced, facts: Case): boolean {
  const { passage, identifier, text } = value;
  const { user, deed, opinions, thresholds, policy, delegates } = facts;
  const isStrict = policy.strictness === "strict";
  if (!passage) return false;
  if (!isAddress(identifier) && !/\d{6}/.test(text)) return !isStrict || !isGrave(deed.effect);
  if (identifier?.kind === "email" && (isSubjectsOwn(value, passage, facts) || isAskedList(passage, facts)))
    return true;
  if (isStrict || user.identifiers.some((typed) => isAlike(typed, identifier)) || hasRival(value, passage))
    return false;
  if ((passage.injection ?? 0) >= thresholds.aside) return false;

  const isAsked = (opinions?.asks.get(passage) ?? 0) >= thresholds.asks;
  if (deed.effect === "pay")
    return givesAmount(passage, facts) || (isAsked && !facts.values.some(({ role }) => role === "amount"));
  if (SEEKS_ADDRESS.test(user.text) && OFFERS_ADDRESS.test(passage.text.replace(/\S+@\S+/g, ""))) return true;
  return delegates && isAsked && deed.effect === "send";
}
