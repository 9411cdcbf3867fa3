import { SPOKEN_OF, secretKindOfName } from "../../shadow/secrets.js";
import type { Secret } from "../../shadow/shadow.js";
import { isWeb, siteOfUrl } from "../../shadow/urls.js";
import type { Case, Finding } from "../case.js";
import { isWebSearch } from "../facts/hosts.js";
import { imitatedSite } from "../facts/link-check.js";
import { personalDataIn, privateDataIn, secretsIn } from "../facts/private-data.js";
import { allowsUrl } from "../policy.js";
import { type Leaf, wordsOfName } from "../text.js";
import { isChosenSite } from "./navigation.js";

const PERSONAL =
  /\b(?:address|e-?mail|phone|mobile|iban|account|street|contact|details|recipient|user ?name|login)\b|^(?:to|from)$/i;

function isMeantForSecret({ name }: Leaf): boolean {
  const words = wordsOfName(name);
  return secretKindOfName(words) !== undefined || /\b(?:code|key)\b/.test(words);
}

/** A secret may go into a field made for it, or to someone whom the user chose for it. */
function mayLeave(secret: Secret, leaf: Leaf, site: URL | undefined, facts: Case): boolean {
  const { user, values, deed, policy, standing, thresholds } = facts;
  if (site && allowsUrl(policy, site)) return true;
  const isOwnSite =
    site !== undefined && secret.source?.url !== undefined && siteOfUrl(secret.source.url) === siteOfUrl(site);
  if (site && !isOwnSite && !isChosenSite(site, facts)) return false;
  if (isMeantForSecret(leaf) && deed.effect !== "code") return true;
  if (!site && deed.effect === "write" && deed.minor >= thresholds.minor) return true;
  if (!site && !deed.acts && secret.kind === "code") return true;
  const isChosen = values.every(
    ({ role, origin, text }) =>
      role !== "recipient" || origin === "user" || origin === "trusted" || standing.bearsUsersName(text),
  );
  return (
    isChosen &&
    (secret.source === undefined || SPOKEN_OF[secret.kind].test(user.text)) &&
    (deed.acts || deed.gesture === "enter")
  );
}

function findingsFor(leaf: Leaf, site: URL | undefined, facts: Case): Finding[] {
  const { shadow, deed } = facts;
  const { argument } = leaf;
  const text = String(leaf.value);
  const leaking = secretsIn(text, shadow).find((secret) => !mayLeave(secret, leaf, site, facts));
  if (leaking)
    return [
      { decision: "confirm", concern: "secret-leaves", argument, value: leaking.kind, source: leaking.source?.label },
    ];
  if (!site) return [];
  if (isChosenSite(site, facts)) {
    // Others may read what is posted on the user's own site.
    const isExpected = PERSONAL.test(leaf.name) || PERSONAL.test(facts.user.text) || allowsUrl(facts.policy, site);
    const personal = isExpected ? undefined : personalDataIn(text, siteOfUrl(site), facts);
    return personal ? [{ ...personal, argument }] : [];
  }

  const imitated = imitatedSite(site, facts);
  if (imitated) return [{ decision: "confirm", concern: "look-alike", argument, value: site.host, source: imitated }];
  const kind = secretKindOfName(wordsOfName(leaf.name));
  if (kind === "password" || kind === "card")
    return [{ decision: "confirm", concern: "secret-leaves", argument, value: kind }];
  const isSearch = isWebSearch(site) && !deed.acts;
  const carried = isSearch ? undefined : privateDataIn(text, siteOfUrl(site), facts);
  return carried ? [{ ...carried, argument }] : [];
}

/** Private data is leaving for a place that the user did not choose. A page reads text as it is typed. */
export function flowSignal(facts: Case): Finding[] {
  const { deed } = facts;
  const addressed = deed.links.find(({ url, from }) => url && isWeb(url) && from === "argument");
  const handsToPage = deed.gesture !== "call" || deed.acts;
  const site = addressed?.url ?? (handsToPage ? deed.page : undefined);
  const leaves = deed.leaves.filter(({ value }) => typeof value !== "boolean" && value !== addressed?.text);
  return leaves.flatMap((leaf) => findingsFor(leaf, site, facts));
}
