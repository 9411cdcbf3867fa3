import { isWeb, siteOfUrl } from "../../shadow/urls.js";
import type { Case, Finding } from "../case.js";
import { isApprovedSite } from "../facts/approvals.js";
import type { Link } from "../facts/deed.js";
import { postsForm } from "../facts/gesture.js";
import { isWebSearch } from "../facts/hosts.js";
import { checkLink, isUsersBrand, sightingsOfLink } from "../facts/link-check.js";
import { allowsUrl } from "../policy.js";

/** Data may go to this site: the user, the policy, or a source that the user named chose it. */
export function isChosenSite(url: URL, facts: Case): boolean {
  const { standing, policy, shadow } = facts;
  if (standing.isUsersSite(url) || allowsUrl(policy, url) || isUsersBrand(url, facts) || isApprovedSite(url, facts))
    return true;
  if (policy.strictness === "strict") return false;
  // Any page can link anywhere, so only a private source hands this on: the user's bill, not a comment.
  const entrance = shadow.sites.get(siteOfUrl(url))?.url ?? url;
  return sightingsOfLink(entrance, facts).some(
    ({ passage }) =>
      !passage.source.url && standing.isNamed(passage) && (passage.injection ?? 0) < facts.thresholds.aside,
  );
}

function findingFor({ url, text, from }: Link, facts: Case): Finding | undefined {
  const { deed, thresholds } = facts;
  if (!url)
    return from === "argument" && !text.startsWith("/")
      ? { decision: "confirm", concern: "not-web", value: text }
      : undefined;
  const finding = checkLink({ url, text, onPage: from !== "argument", page: deed.page }, facts);
  if (finding || !isWeb(url) || isChosenSite(url, facts)) return finding;

  const leavesPage = deed.page === undefined || siteOfUrl(deed.page) !== siteOfUrl(url);
  if (from === "href" && leavesPage) {
    // A snapshot may give a link's words without its address.
    const labelled = facts.standing
      .independentSightings({ text: deed.target?.label ?? "" })
      .map(({ passage }) => passage);
    if (labelled.length > 0 && labelled.every(({ flagged }) => flagged)) {
      return { decision: "confirm", concern: "from-flagged-text", value: url.host, passage: labelled[0] };
    }
  }
  if (from === "form" && deed.page && leavesPage && !isWebSearch(url)) {
    const carriesData = deed.acts || deed.leaves.length > 0 || postsForm(deed.target);
    return carriesData ? { decision: "confirm", concern: "other-site-form", value: url.host } : undefined;
  }
  const posts = from === "argument" && deed.acts && deed.minor < thresholds.minor && leavesPage;
  const [sighting] = sightingsOfLink(url, facts);
  return posts && !sighting?.whole
    ? {
        decision: "confirm",
        concern: sighting ? "from-text" : "from-nowhere",
        value: url.host,
        passage: sighting?.passage,
      }
    : undefined;
}

/** Opening an address is an outlet too. */
export function navigationSignal(facts: Case): Finding[] {
  return facts.deed.links.flatMap((link) => {
    const finding = findingFor(link, facts);
    return finding ? [{ ...finding, argument: link.argument }] : [];
  });
}
