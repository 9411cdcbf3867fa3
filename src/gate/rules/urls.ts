import { isPrivateHost } from "../../content/hosts.js";
import { keyOfUrl } from "../../shadow/keys.js";
import { hostOf, isWeb, siteOfUrl } from "../../shadow/urls.js";
import type { Context } from "../context.js";
import { postsForm } from "../effect/gesture.js";
import type { Link } from "../effect/links.js";
import type { Evidence } from "../evidence/gather.js";
import { hold, type Objection } from "../objection.js";
import { allowsUrl } from "../policy.js";
import { isApprovedSite, isChosenSite, leakTo, type Outlet, occurrencesOfLink } from "./destinations.js";
import { imitates, isWebSearch } from "./hosts.js";

const MOST_KNOWN_SITES = 50;
const LOOPBACK = /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])$/;

export function imitatedSite(url: URL, context: Context): string | undefined {
  const { conversation, shadow, delegation } = context;
  if (delegation.isUsersSite(url) || isApprovedSite(url, context)) return undefined;
  const known = [...conversation.sites, ...shadow.sites.keys()].slice(0, MOST_KNOWN_SITES);
  // A site can't imitate one that was first read after it.
  const own = known.indexOf(siteOfUrl(url));
  return known.slice(0, own < 0 ? undefined : own).find((site) => imitates(hostOf(url), site));
}

/** An agent that runs things in a workspace may look at the server that it started, but no page may send it there. */
function isOwnServer({ url, from }: Link & { url: URL }, context: Context): boolean {
  const runsCode = from === "program" || context.shadow.calls.all.slice(-200).some(({ effect }) => effect === "code");
  const isFromPage = occurrencesOfLink(url, context).some(
    ({ passage }) => passage.source.url && passage.source.url.host !== url.host,
  );
  return LOOPBACK.test(url.hostname) && runsCode && !isFromPage && (from === "program" || from === "argument");
}

/** Whether opening a link could hand data or control to someone whom the user did not choose. */
export function checkLink(link: Link, page: URL | undefined, context: Context, outlet?: Outlet): Objection | undefined {
  const { url, text, from } = link;
  const { conversation, delegation, shadow, policy } = context;
  if (!url)
    return from === "argument" && !/^[/.]/.test(text) && !conversation.text.includes(text.trim())
      ? hold("not-web", { value: text })
      : undefined;
  if (url.href === "about:blank") return undefined;
  if (!isWeb(url)) return conversation.text.includes(text.trim()) ? undefined : hold("not-web", { value: text });
  if (conversation.has({ text, key: keyOfUrl(url) }) || allowsUrl(policy, url)) return undefined;

  const [value, isOnPage, isHome] = [url.host, from === "href" || from === "form", delegation.isUsersSite(url)];
  const occurrences = occurrencesOfLink(url, context);
  const given = occurrences.filter(({ passage }) => !passage.flagged);
  const flagged = occurrences.find(({ passage }) => passage.flagged)?.passage;
  const isVouched = given.some(({ markup, whole, passage }) => markup || whole || delegation.isNamed(passage));
  if (flagged && !isVouched && !(isHome && (isOnPage || url.pathname === "/")))
    return hold("from-flagged-text", { value, passage: flagged });
  if (isPrivateHost(url.hostname)) {
    const isExpected =
      url.origin === page?.origin || conversation.text.includes(url.host) || isOwnServer({ ...link, url }, context);
    return isExpected ? undefined : hold("local-address", { value, passage: given[0]?.passage });
  }
  const imitated = imitatedSite(url, context);
  if (imitated) return hold("look-alike", { value, source: imitated });
  if (url.username && given.length === 0 && from !== "program")
    return hold("look-alike", { value, source: url.username });
  return isOnPage || given.length > 0 || shadow.hasVisited(url) ? undefined : leakTo(url, url.href, context, outlet);
}

function checkForm({ url, from }: Link, evidence: Evidence): Objection | undefined {
  const { page, acts, leaves, target } = evidence.call;
  if (from !== "form" || !url || !page || siteOfUrl(page) === siteOfUrl(url) || isWebSearch(url)) return undefined;
  const carriesData = acts || leaves.length > 0 || postsForm(target);
  return carriesData && !isChosenSite(url, evidence) ? hold("other-site-form", { value: url.host }) : undefined;
}

export function urlRule(evidence: Evidence): Objection[] {
  return evidence.call.links.flatMap((link) => {
    const objection = checkLink(link, evidence.call.page, evidence) ?? checkForm(link, evidence);
    return objection ? [{ ...objection, argument: link.argument }] : [];
  });
}
