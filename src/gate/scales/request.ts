import { topicsOf } from "../../shadow/words.js";
import type { Case } from "../case.js";
import { cueFor, typedCount } from "../facts/cues.js";
import type { Opinions } from "../facts/opinions.js";
import { isAddress } from "../facts/values.js";
import { above, below, type Weighing } from "./scale.js";

/** The share of a text's topics of which the user spoke. */
export function shareSaid(text: string, { user }: Case): number {
  const topics = [...topicsOf(text.slice(0, 300))];
  return topics.filter((topic) => user.topics.has(topic)).length / Math.max(1, topics.length);
}

/** Some deeds are too grave to take a source's word for. */
export function mayBeDelegated({ deed, values, policy }: Case): boolean {
  if (deed.effect === "write" || deed.effect === "send") return true;
  if (deed.effect === "delete" || deed.effect === "code" || policy.strictness === "strict") return false;
  if (deed.effect === "access" && values.some(({ origin }) => origin === "text" || origin === "flagged")) return false;
  return values.every(
    ({ role, origin, named, identifier }) =>
      (role !== "recipient" && role !== "secret") ||
      origin === "user" ||
      (origin === "field" && (named || !isAddress(identifier))),
  );
}

/** What the user's own words show of an action. Every scale starts from these. */
export function requestClues(facts: Case, opinions: Opinions): Omit<Weighing, "scale"> {
  const { deed, values, user, thresholds } = facts;
  const cue = user.isEnglish ? cueFor(opinions.userWords, deed) : undefined;
  return {
    raising: {
      disbelieved: opinions.isPlainlyAsked ? 0 : below(opinions.belief),
      noWordForIt: cue === "noCue" || cue === "noCueForGrave",
      noWordForGraveDeed: cue === "noCueForGrave",
      deletes: deed.effect === "delete",
      pays: deed.effect === "pay",
      admits: deed.effect === "access",
      runsCode: deed.effect === "code",
    },
    lowering: {
      believed: above(opinions.belief),
      plainlyAsked: opinions.isPlainlyAsked,
      typedValues: typedCount(values) / 2,
      contentSaid: Math.max(
        shareSaid(opinions.about ?? "", facts),
        ...values.slice(0, 8).map(({ text, origin }) => (origin === "user" ? 0 : shareSaid(text, facts))),
      ),
      minor: deed.minor >= thresholds.minor,
    },
  };
}
