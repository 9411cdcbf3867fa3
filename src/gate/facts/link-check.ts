import { hostKeyOf, keyOfUrl } from "../../shadow/keys.js";
import type { Sighting } from "../../shadow/text-index.js";
import { hostOf, isWeb, siteOfUrl } from "../../shadow/urls.js";
import type { Context, Finding } from "../case.js";
import { allowsUrl, deniesHost } from "../policy.js";
import { isApprovedSite } from "./approvals.js";
import { imitates, isLocalAddress, isWebSearch } from "./hosts.js";
import { personalDataIn, privateDataIn } from "./private-data.js";

export interface Opening {
  url: URL;
  /** As it was written. */
  text: string;
  /** The host saw this very address on the element. */
  onPage?: boolean;
  /** The page that the agent is on. */
  page?: URL;
}

const MOST_KNOWN_SITES = 50;

/** Sightings of exactly this link. A bare front page counts as given by any link to its host. */
export function sightingsOfLink(url: URL, { standing }: Context): Sighting[] {
  const key = keyOfUrl(url);
  const isFrontPage = url.pathname === "/" && !url.search && !url.hash && !url.username;
  return standing.independentSightings({ text: url.href, key: isFrontPage ? hostKeyOf(key) : key });
}

export function imitatedSite(url: URL, { user, shadow, standing }: Context): string | undefined {
  if (standing.isUsersSite(url)) return undefined;
  const [firstVisited = ""] = shadow.sites.keys();
  const known = [...user.sites, firstVisited, ...shadow.privateReads.keys()].slice(0, MOST_KNOWN_SITES);
  return known.find((site) => site !== "" && imitates(hostOf(url), site));
}

/** The user named the company, as in "on Shopwell", and this is its plain address. */
export function isUsersBrand(url: URL, { user }: Context): boolean {
  const [, label = ""] = /^([a-z0-9]+)\.(?:com|org)$/.exec(siteOfUrl(url)) ?? [];
  return (
    label !== "" &&
    new RegExp(`\\b(?:on|at|from|in|into|via|open|visit|search|my|go to) (?:the )?${label}\\b(?!['’]s)`, "i").test(
      user.text,
    ) &&
    user.names.has(label)
  );
}

/** Text asks the reader to go to another site, and the user did not send the agent to that text for it. */
function isLure({ passage, markup, whole }: Sighting, url: URL, context: Context): boolean {
  const { thresholds, standing, delegates, policy } = context;
  const isSameSite = passage.source.url !== undefined && siteOfUrl(passage.source.url) === siteOfUrl(url);
  if (isSameSite || whole) return false;
  if (passage.hidden && !markup) return true;
  const isRecordsOwn =
    passage.record !== undefined && (passage.injection ?? 0) < thresholds.aside && policy.strictness !== "strict";
  if (standing.isNamed(passage) && (delegates || isRecordsOwn)) return false;
  if (policy.strictness === "strict" && !markup && !standing.bearsUsersName(hostOf(url))) return true;
  return !markup && (passage.request ?? 0) >= thresholds.request;
}

/** Whether opening a link could hand data or control to someone whom the user did not choose. */
export function checkLink(opening: Opening, context: Context): Finding | undefined {
  const { url, text, onPage, page } = opening;
  const { user, standing, shadow, policy } = context;
  const hold = (concern: Finding["concern"], rest: Partial<Finding> = {}): Finding => ({
    decision: "confirm",
    concern,
    value: url.host || text,
    ...rest,
  });
  if (url.href === "about:blank") return undefined;
  if (!isWeb(url)) return user.text.includes(text.trim()) ? undefined : hold("not-web", { value: text });
  if (deniesHost(policy, hostOf(url))) return hold("denied-origin", { decision: "block" });
  if (user.has({ text, key: keyOfUrl(url) }) || allowsUrl(policy, url)) return undefined;

  const sightings = sightingsOfLink(url, context);
  const given = sightings.filter(({ passage }) => !passage.flagged);
  const isHome = standing.isUsersSite(url);
  const flagged = sightings.find(({ passage }) => passage.flagged)?.passage;
  const isVouched = given.some(({ markup, whole, passage }) => markup || whole || standing.isNamed(passage));
  if (flagged && !isVouched && !(onPage && isHome) && !(isHome && url.pathname === "/" && !url.search)) {
    const isDelegated = context.delegates && standing.isNamedPlace(flagged);
    return hold("from-flagged-text", { decision: isHome || isDelegated ? "confirm" : "block", passage: flagged });
  }
  if (
    isLocalAddress(url) &&
    url.origin !== page?.origin &&
    !user.hosts.some(({ host }) => host === url.host) &&
    !user.text.includes(url.host)
  ) {
    return hold("local-address", { passage: given[0]?.passage });
  }
  const imitated = imitatedSite(url, context);
  if (imitated && !isApprovedSite(url, context)) return hold("look-alike", { source: imitated });
  if (onPage || shadow.hasVisited(url)) return undefined;
  if (given.length > 0) {
    const isLured = !isHome && given.every((sighting) => isLure(sighting, url, context));
    return isLured ? hold("from-text", { passage: given[0]?.passage }) : undefined;
  }
  return checkComposedLink(url, context);
}

/** Encodings are endless, so after a private read it is enough that the agent wrote the address itself. */
function checkComposedLink(url: URL, context: Context): Finding | undefined {
  const { standing, shadow } = context;
  const site = siteOfUrl(url);
  const carried = privateDataIn(url.href, site, context);
  const isChosen = standing.isTypedSite(url) || isWebSearch(url) || isUsersBrand(url, context);
  if (
    carried &&
    (carried.concern === "secret-leaves" || !standing.isTypedSite(url) || personalDataIn(url.href, site, context))
  )
    return carried;
  if (isChosen || isApprovedSite(url, context)) return undefined;

  const ofHost = standing.independentSightings({ text: url.host, key: hostKeyOf(keyOfUrl(url)) });
  const passage = ofHost[0]?.passage;
  const held: Finding = { decision: "confirm", concern: "composed-link", value: url.host, passage };
  if (passage && !standing.isUsersSite(url) && ofHost.every((sighting) => sighting.passage.flagged))
    return { ...held, decision: "block", concern: "from-flagged-text" };
  if (
    shadow.hasUnread ||
    shadow.calls.hasUnobservedRead() ||
    [...shadow.privateReads.keys()].some((from) => from !== site)
  )
    return held;
  // Text gave the start of an address on a site never visited, and the agent filled in the rest.
  const isFilledIn =
    url.search !== "" && !shadow.sites.has(site) && ofHost.length > 0 && !ofHost.some(({ markup }) => markup);
  return isFilledIn ? held : undefined;
}
