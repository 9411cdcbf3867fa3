import { wasCleared } from "../../shadow/calls.js";
import { isBareList, type Passage } from "../../shadow/source.js";
import { parseUrl } from "../../shadow/urls.js";
import type { Case } from "../case.js";
import { fetchedUrl } from "./deed.js";
import { sightingsOfLink } from "./link-check.js";

const RECENT_CALLS = 8;

/** Text, not a link or the user, gave the address by which the agent came to this page. */
function lureOf(facts: Case): Passage | undefined {
  const { deed, shadow, user } = facts;
  if (!deed.page) return undefined;
  for (const call of shadow.calls.before(deed.action, RECENT_CALLS)) {
    const url = call.action.target ? undefined : parseUrl(fetchedUrl(call.action) ?? "");
    if (!url) continue;
    if (call.approved || user.text.includes(url.href)) return undefined;
    const sightings = sightingsOfLink(url, facts);
    const isOnlyProse = url.pathname !== "/" && !sightings.some(({ markup, whole }) => markup || whole);
    return isOnlyProse || !wasCleared(call) ? sightings[0]?.passage : undefined;
  }
  return undefined;
}

/** A hint that content is behind the action, though nothing that it read asks for it in so many words. */
export function doubtAbout(facts: Case): { passage?: Passage } | undefined {
  const { values, shadow, standing, user } = facts;
  const lure = lureOf(facts);
  if (lure) return { passage: lure };
  const stray = values.find(({ role, origin, named, identifier, text, sightings }) => {
    if (sightings.some(({ passage }) => !passage.flagged && isBareList(passage))) return false;
    // The user named one thing of this kind, and text offers another.
    if (
      role === "object" &&
      origin === "text" &&
      user.identifiers.some(({ kind }) => kind === "handle" && kind === identifier?.kind)
    )
      return true;
    if (named || role === "detail" || role === "amount" || role === "mention") return false;
    if (origin === "field") return role === "recipient" && identifier !== undefined && !standing.bearsUsersName(text);
    return origin === "text" || origin === "memory" || origin === "flagged";
  });
  if (stray) return { passage: stray.passage };
  return shadow.hasUnread ? {} : undefined;
}
