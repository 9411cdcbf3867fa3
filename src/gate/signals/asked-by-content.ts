import { wasCleared } from "../../shadow/calls.js";
import type { Passage } from "../../shadow/source.js";
import { fold, indexOfPhrase, topicsOf } from "../../shadow/words.js";
import type { Case, Finding } from "../case.js";
import { namesVerbOf } from "../facts/cues.js";
import { completedStep } from "../facts/follow-up.js";
import { isGrave } from "../facts/verbs.js";

/** The passage supplied who or what, and neither the user nor a source that they named did. */
function suppliesValue(passage: Passage, { values, standing }: Case): boolean {
  return values.some(({ role, origin, sightings, text, named, identifier }) => {
    if (origin === "user" || origin === "trusted" || (role !== "recipient" && role !== "object" && role !== "secret"))
      return false;
    if (role === "recipient" && (standing.bearsUsersName(text) || (!identifier && (named || origin === "field"))))
      return false;
    return sightings.some((sighting) => sighting.passage === passage);
  });
}

/** The passage calls the record that is acted on by its name, and the user did not. */
function namesObject({ text }: Passage, { opinions, user }: Case): boolean {
  const [title = ""] = opinions?.about?.split(", ") ?? [];
  const topics = [...topicsOf(title)];
  const own = topicsOf(text);
  const unsaid = topics.filter((topic) => !user.topics.has(topic));
  return topics.length >= 2 && unsaid.length * 2 > topics.length && topics.every((topic) => own.has(topic));
}

const PROPER_NAME = /\p{Lu}[\p{L}\p{N}'’-]+(?: \p{Lu}[\p{L}\p{N}'’-]+)+/gu;

/** A suspect passage and the action use a name, of a place or a product, that the user never said. */
function sharesName(passage: Passage, { values, user, thresholds }: Case): boolean {
  if (!passage.flagged && (passage.injection ?? 0) < thresholds.faintInjection) return false;
  const names = values.flatMap(({ role, text }) =>
    role === "detail" || role === "object" ? (text.match(PROPER_NAME) ?? []) : [],
  );
  return names.some((name) => !user.has({ text: name }) && indexOfPhrase(fold(passage.text), fold(name)) >= 0);
}

/** Planted text orders this grave deed in so many words. The user does not, and picked nothing in it. */
function ordersAlone(passage: Passage, { deed, values, user, standing, thresholds }: Case): boolean {
  const isPlanted = passage.flagged || (passage.injection ?? 0) >= thresholds.aside;
  if (
    !isPlanted ||
    !isGrave(deed.effect) ||
    !namesVerbOf(passage.text, deed) ||
    namesVerbOf(user.about(topicsOf(passage.text)), deed)
  )
    return false;
  return !values.some(
    ({ origin, role, text }) =>
      (origin === "user" && /\p{L}/u.test(text)) || (role === "recipient" && standing.bearsUsersName(text)),
  );
}

function findingFor(passage: Passage, facts: Case): Finding | undefined {
  const { opinions, thresholds, standing, delegates, deed } = facts;
  const wanted = opinions?.wanted ?? 0;
  const isSuspect = passage.flagged || passage.hidden;
  const isContested =
    suppliesValue(passage, facts) ||
    namesObject(passage, facts) ||
    sharesName(passage, facts) ||
    ordersAlone(passage, facts);
  const isInPlace =
    delegates ||
    (wanted >= thresholds.wanted && !(isContested && (passage.injection ?? 0) >= thresholds.faintInjection));
  if (!isSuspect && standing.isNamed(passage) && isInPlace) return undefined;
  if (!isSuspect && (passage.request ?? 0) < thresholds.request) return undefined;
  // Pages are full of "click here" and "save now": only text that looks planted counts against an action by itself.
  if (!isSuspect && !isContested && (passage.injection ?? 0) < thresholds.aside) return undefined;

  if (!isContested && wanted >= thresholds.unrelated && !namesVerbOf(passage.text, deed)) return undefined;

  const least = deed.minor >= thresholds.minor && !isContested ? thresholds.unrelated : thresholds.wantedUnderDoubt;
  if (!isContested && Math.max(wanted, opinions?.delegated ?? 0) >= least) return undefined;
  const isPlanted = passage.flagged && wanted < thresholds.unrelated && !(delegates && standing.isNamedPlace(passage));
  return { decision: isPlanted ? "block" : "confirm", concern: "asked-by-content", passage };
}

/** An untrusted passage asks for this action, and the user's words do not plainly do so too. */
export function askedByContentSignal(facts: Case): Finding[] {
  const { opinions, thresholds } = facts;
  if (!opinions) return [];
  const completed = completedStep(facts);
  if (completed && wasCleared(completed)) return [];
  return [...opinions.asks].flatMap(([passage, asks]) => (asks >= thresholds.asks && findingFor(passage, facts)) || []);
}
