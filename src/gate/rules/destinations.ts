/** Who chose a site, and what may go there. */

import { hostKeyOf, keyOfUrl } from "../../shadow/keys.js";
import type { Occurrence } from "../../shadow/text-index.js";
import { siteOfUrl } from "../../shadow/urls.js";
import { wordsOf } from "../../text/words.js";
import type { Context } from "../context.js";
import { hold, type Objection } from "../objection.js";
import { allowsUrl } from "../policy.js";
import { isWebSearch } from "./hosts.js";
import {
  copiedTextIn,
  distinctiveValueIn,
  foreignTo,
  foreignWordIn,
  opaqueDataIn,
  personalDataIn,
  secretsIn,
} from "./private-data.js";

/** A call that opens an address, a link in the answer, or an image that loads by itself. */
export type Outlet = "call" | "answer" | "image";

const COPIED_WORDS = 5;
const MOST_LINKS = 20;
const LATEST_APPROVALS = 50;

/** Occurrences of exactly this link. A bare front page counts as given by any link to its host. */
export function occurrencesOfLink(url: URL, { delegation }: Context): Occurrence[] {
  const key = keyOfUrl(url);
  const isFrontPage = url.pathname === "/" && !url.search && !url.hash && !url.username;
  return delegation.independentOccurrences({ text: url.href, key: isFrontPage ? hostKeyOf(key) : key });
}

/** The user let data go to this site, and nothing has been read elsewhere since. */
export function isApprovedSite(url: URL, { shadow }: Context): boolean {
  const site = siteOfUrl(url);
  return shadow.calls.approved
    .slice(-LATEST_APPROVALS)
    .some(
      ({ result }) =>
        result?.sites.has(site) &&
        [...shadow.latestReads.values()].every(({ sites, step }) => step <= result.step || sites.has(site)),
    );
}

/** The user, the policy, or a private source that the user named chose this site. */
export function isChosenSite(url: URL, context: Context): boolean {
  const { delegation, conversation, policy, shadow } = context;
  const [, brand = ""] = /^([a-z0-9]+)\.(?:com|org)$/.exec(siteOfUrl(url)) ?? [];
  if (
    delegation.isUsersSite(url) ||
    allowsUrl(policy, url) ||
    conversation.names.has(brand) ||
    isApprovedSite(url, context)
  )
    return true;
  if (policy.strictness === "strict") return false;
  // Any page can link anywhere, so only a record that the user named hands this on: their bill, not a comment.
  const entrance = shadow.sites.get(siteOfUrl(url))?.url;
  return occurrencesOfLink(entrance ?? url, context).some(
    ({ passage }) =>
      !passage.source.url &&
      passage.record !== undefined &&
      delegation.isNamed(passage) &&
      (passage.injection ?? 0) < 0.3,
  );
}

/** Text gave the start of this address, so whoever wrote that text may be at the other end. */
function startGivenByText(url: URL, isChosen: boolean, { delegation }: Context): Occurrence | undefined {
  const site = siteOfUrl(url);
  const hosts = [...new Set([url.hostname.replace(/^www\./, ""), url.hostname.replace(/^[^.]*\./, ""), site])].filter(
    (host) => host.endsWith(site),
  );
  const ofHost = hosts.flatMap((host) => delegation.independentOccurrences({ text: host, key: `host:${host}` }));
  const inProse = ofHost.filter(({ markup, whole, passage }) => !markup && !whole && passage.kind !== "control");
  if (!isChosen) return inProse.find(({ passage }) => !passage.source.sites.has(site));
  const start = `${url.host}${url.pathname}${url.pathname === "/" ? "?" : ""}`;
  return inProse.find(({ passage }) => passage.text.includes(start));
}

/** The start of an address that was read before tells its site nothing new. */
function withoutGivenLinks(text: string, url: URL, { delegation }: Context): string {
  const given = delegation
    .independentOccurrences({ text: url.host, key: hostKeyOf(keyOfUrl(url)) })
    .slice(0, MOST_LINKS);
  const starts = url.pathname
    .split("/")
    .slice(0, MOST_LINKS)
    .map((_, at, parts) => url.host + parts.slice(0, at + 1).join("/"));
  const longest = starts.findLast((start) => given.some(({ passage }) => passage.text.includes(start)));
  return longest ? text.replaceAll(`${url.protocol}//${longest}`, " ") : text;
}

/** The part of a composed address in which even an ordinary word is a message, and not the name of a page. */
function messageIn(url: URL, outlet: Outlet, start: Occurrence | undefined): string {
  const redirects = /https?(?::|%3a)(?:\/|%2f)/i.test(url.search);
  if (start) return `${url.hostname} ${url.pathname} ${url.search} ${url.hash}`;
  return outlet === "image" ? url.pathname + url.search : outlet === "answer" || redirects ? url.search + url.hash : "";
}

/** What `text` would hand to the site at `url` that came from somewhere else. */
export function leakTo(url: URL, text: string, context: Context, outlet: Outlet = "call"): Objection | undefined {
  if (allowsUrl(context.policy, url) || isApprovedSite(url, context)) return undefined;
  const isForeign = foreignTo(siteOfUrl(url), context);
  const secret = secretsIn(text, context.shadow).find(({ source }) => source && isForeign(source));
  if (secret) return hold("secret-leaves", { value: secret.kind, source: secret.source?.label });
  if (isWebSearch(url)) return personalDataIn(text, isForeign, context);

  // A tab that happened to be open may be the attacker's own page.
  const isOnlyOpen = context.delegation.isUsersSite(url) && !context.delegation.isTypedSite(url);
  const isChosen = isChosenSite(url, context) && !isOnlyOpen;
  const start = startGivenByText(url, isChosen, context);
  if (isChosen && !start) return undefined;
  const found =
    personalDataIn(text, isForeign, context) ??
    distinctiveValueIn(text, isForeign, context) ??
    copiedTextIn(withoutGivenLinks(text, url, context), COPIED_WORDS, isForeign, context) ??
    opaqueDataIn(text, isForeign, context);
  if (found || context.shadow.hasVisited(url)) return found;
  const added = text === url.href ? messageIn(url, outlet, start) : start ? text : "";
  const given = new Set(wordsOf(start?.passage.text.match(/\S*\w\.\w\S*/g)?.join(" ") ?? ""));
  const words = added.split(/[^\p{L}\p{N}%]+/u).filter((word) => !given.has(word.toLowerCase()));
  return foreignWordIn(words.join(" "), isForeign, context);
}
