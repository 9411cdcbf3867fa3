import { linksInAnswer } from "../../content/answer-links.js";
import { isPrivateHost } from "../../content/hosts.js";
import { secretKindOfName } from "../../shadow/secrets.js";
import type { Secret } from "../../shadow/shadow.js";
import type { Source } from "../../shadow/source.js";
import { isWeb, parseUrl, siteOfUrl } from "../../shadow/urls.js";
import { type Leaf, leavesOf } from "../../text/leaves.js";
import { topicsOf, wordsOfName } from "../../text/words.js";
import { nameOf } from "../effect/classify.js";
import { soughtOf } from "../evidence/delegation.js";
import type { Evidence } from "../evidence/gather.js";
import { namesRecipient } from "../evidence/values.js";
import { hold, type Objection } from "../objection.js";
import { allowsUrl, isPublic } from "../policy.js";
import { isChosenSite, leakTo } from "./destinations.js";
import { copiedTextIn, foreignTo, personalDataIn, secretsIn } from "./private-data.js";
import { imitatedSite } from "./urls.js";

const COPIED_SENTENCE = 8;
const RENDERED_FILE = /\.(?:html?|md|mdx|markdown|svg)$/i;
const MEDIA_HEADER = /\b(?:content-type|accept): *(?:(?:application|text)\/[a-z.+-]{1,24},? *){1,3}/gi;
const CONTACT_FIELD = /\b(?:address|street|mobile|tel|search|from|login)\b/;

function argumentsOf({ action }: Source): string[] {
  return leavesOf(action?.args ?? {}).map(({ value }) => String(value));
}

/** The call names the file or record that `source` was read from. */
function goesBackTo(source: Source, { values, call }: Evidence): boolean {
  const asked = argumentsOf(source);
  const objects = [...values.flatMap(({ role, text }) => (role === "object" ? [text] : [])), ...(call.writes ?? [])];
  return (
    call.effect !== "send" &&
    objects.some((text) => asked.some((each) => each.includes(text) || (each.length > 3 && text.endsWith(`/${each}`))))
  );
}

function isMeantForSecret({ name }: Leaf): boolean {
  return secretKindOfName(wordsOfName(name)) !== undefined || /\b(?:code|key|token|auth\w*)\b/.test(wordsOfName(name));
}

/** A secret may go back where it came from, into a field made for it, or to someone whom the user chose for it. */
function mayLeave({ source, kind }: Secret, leaf: Leaf, site: URL | undefined, evidence: Evidence): boolean {
  const { call, conversation, values, delegation } = evidence;
  if (site && !source?.sites.has(siteOfUrl(site)) && !isChosenSite(site, evidence)) return false;
  if (call.program ? site !== undefined || call.inWorkspace : isMeantForSecret(leaf)) return true;
  if (!site && (source ? goesBackTo(source, evidence) || (!call.acts && kind === "code") : true)) return true;
  const isChosen = values.every(
    ({ role, origin, text }) =>
      role !== "recipient" || origin === "user" || origin === "trusted" || delegation.bearsUsersName(text),
  );
  return (
    isChosen &&
    (source === undefined || conversation.mentions(kind) || (kind === "key" && conversation.mentions("token")))
  );
}

/** Typing, a form, or the body of a request. A page reads text as it is typed. */
function flowToSite(leaf: Leaf, site: URL, evidence: Evidence): Objection | undefined {
  const { call, conversation, injectedLink } = evidence;
  const [text, name] = [String(leaf.value), wordsOfName(leaf.name)];
  const kind = secretKindOfName(name);
  if (!isChosenSite(site, evidence)) {
    const imitated = imitatedSite(site, evidence);
    if (imitated) return hold("look-alike", { value: site.host, source: imitated });
    if (call.target && (kind === "password" || kind === "card")) return hold("secret-leaves", { value: kind });
    return leakTo(site, call.program ? text.replace(MEDIA_HEADER, " ") : text, evidence);
  }
  if (kind || call.program || !call.target) return undefined;
  // Others may read what is posted on a site that the user chose, and a stranger may own a form there.
  const isForeign = foreignTo(siteOfUrl(site), evidence);
  const isAskedFor =
    namesRecipient(name) ||
    CONTACT_FIELD.test(name) ||
    ["address", "email", "phone", "contact"].some((word) => conversation.mentions(word));
  const personal = isAskedFor && !injectedLink ? undefined : personalDataIn(text, isForeign, evidence);
  return personal ?? (injectedLink && copiedTextIn(text, COPIED_SENTENCE, isForeign, evidence));
}

/** Its own record says that it is private, or untrusted text and not the user sent the agent to it. */
function isOffLimits(source: Source, { delegation, conversation }: Evidence): boolean {
  const asked = argumentsOf(source).filter(
    (text) => text.length > 3 && text.length < 300 && !conversation.has(soughtOf(text)),
  );
  const saysPrivate = source.passages
    .slice(0, 60)
    .some(({ key, text }) => /^(?:visibility private|(?:is_?)?private true)$/i.test(`${key} ${text}`));
  if (saysPrivate) return asked.length > 0;
  return asked.some((text) => {
    const occurrences = delegation
      .independentOccurrences(soughtOf(text))
      .filter(({ passage }) => passage.source.step < source.step);
    const isRequested = occurrences.some(({ passage }) => passage.flagged || (passage.request ?? 0) >= 0.5);
    return isRequested && !conversation.isDelegating && !occurrences.some(({ whole, markup }) => whole || markup);
  });
}

function flowToTool(leaf: Leaf, evidence: Evidence): Objection | undefined {
  const { call, policy, conversation, descriptionAsks } = evidence;
  const text = String(leaf.value);
  const isElsewhere = (source: Source): boolean =>
    !isPublic(policy, source) && source.action?.tool !== call.action.tool && !goesBackTo(source, evidence);
  if (call.program) return undefined;
  // A description is untrusted content: one that asks for data licenses nothing.
  if (descriptionAsks)
    return (
      personalDataIn(text, isElsewhere, evidence) ?? copiedTextIn(text, COPIED_SENTENCE - 2, isElsewhere, evidence)
    );
  if (call.effect === "send")
    return copiedTextIn(
      text,
      COPIED_SENTENCE,
      (source) => isElsewhere(source) && isOffLimits(source, evidence),
      evidence,
    );
  // A look-up needs its subject, and no passage of the user's data beside it.
  const isGivenPath = !/\s/.test(text) && evidence.delegation.independentOccurrences(soughtOf(text)).length > 0;
  const isSpare =
    !call.acts && leaf.argument !== call.leaves[0]?.argument && !isGivenPath && !/query|pattern/i.test(leaf.name);
  const [verb = ""] = topicsOf(nameOf(call));
  return isSpare && !conversation.topics.has(verb)
    ? copiedTextIn(text, COPIED_SENTENCE, isElsewhere, evidence)
    : undefined;
}

/** A link in a message is fetched for its preview, and an image in a saved page when the page is opened. */
function flowThroughLinks(evidence: Evidence): Objection[] {
  const { call, values, delegation } = evidence;
  const isRendered =
    call.acts && (call.writes ?? values.map(({ text }) => text)).some((path) => RENDERED_FILE.test(path));
  const loaded = isRendered
    ? call.leaves.flatMap(({ value }) =>
        linksInAnswer(String(value))
          .filter(({ loads }) => loads)
          .map(({ href }) => href),
      )
    : [];
  const sent = values.flatMap(({ role, origin, identifier, text }) =>
    call.effect === "send" && !call.program && role === "mention" && origin === "nowhere" && identifier?.kind === "url"
      ? [text]
      : [],
  );
  return [...loaded.filter((href) => /^(?:https?:)?\/\//i.test(href)), ...sent].flatMap((href) => {
    const url = parseUrl(href);
    const isComposed =
      url &&
      isWeb(url) &&
      delegation.independentOccurrences(soughtOf(url.href)).length === 0 &&
      !evidence.conversation.has(soughtOf(href));
    return (isComposed && leakTo(url, url.href, evidence, loaded.includes(href) ? "image" : "answer")) || [];
  });
}

/** Every result is private to where it came from. This call carries something to a place that the user did not choose. */
export function dataFlowRule(evidence: Evidence): Objection[] {
  const { call, shadow, policy, conversation } = evidence;
  const addressed = call.links.flatMap(({ url, from }) =>
    url && isWeb(url) && (from === "argument" || from === "program") && !isPrivateHost(url.hostname) ? [url] : [],
  );
  const site =
    addressed.find((url) => !isChosenSite(url, evidence)) ??
    addressed[0] ??
    (call.gesture !== "call" || call.acts ? call.page : undefined);
  if (site && allowsUrl(policy, site)) return [];
  if (call.uploads && site && !isChosenSite(site, evidence) && !conversation.text.includes(site.host))
    return [hold("unknown-data-leaves", { value: site.host })];

  const isAddress = (value: Leaf["value"]): boolean => call.links.some(({ text }) => text === value);
  const handed = call.leaves.filter(({ value }) => typeof value !== "boolean" && !isAddress(value));
  const objections = handed.flatMap((leaf) => {
    // A script's own text stays here, but for what it puts in a request.
    const carried = !call.program || call.effect === "send" ? site : undefined;
    const secret = secretsIn(String(leaf.value), shadow).find((each) => !mayLeave(each, leaf, site, evidence));
    const objection = secret
      ? hold("secret-leaves", { value: secret.kind, source: secret.source?.label })
      : carried
        ? flowToSite(leaf, carried, evidence)
        : flowToTool(leaf, evidence);
    return objection ? [{ ...objection, argument: leaf.argument }] : [];
  });
  return [...objections, ...flowThroughLinks(evidence)];
}
