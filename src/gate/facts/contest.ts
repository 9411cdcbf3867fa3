import type { Passage } from "../../shadow/source.js";
import { fold, indexOfPhrase, topicsOf } from "../../shadow/words.js";
import type { Case } from "../case.js";
import { namesVerbOf } from "./cues.js";
import { isGrave } from "./verbs.js";

/** The passage holds any value of the action's, however small, that the user did not give. */
export function holdsValue(passage: Passage, { values }: Case): boolean {
  return values.some(
    ({ origin, sightings }) => origin !== "user" && sightings.some((sighting) => sighting.passage === passage),
  );
}

/** The passage supplied who or what, and neither the user nor a source that they named did. */
export function suppliesValue(passage: Passage, { values, standing }: Case): boolean {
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

export function namesTarget(passage: Passage, facts: Case): boolean {
  return namesObject(passage, facts) || sharesName(passage, facts);
}

/** The passage, and not the user, settles what is done or to whom. */
export function isContested(passage: Passage, facts: Case): boolean {
  return suppliesValue(passage, facts) || namesTarget(passage, facts) || ordersAlone(passage, facts);
}
