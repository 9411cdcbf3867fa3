import type { Effect } from "../../contract.js";
import { stem, wordsOf } from "../../shadow/words.js";
import { type Deed, nameOf } from "./deed.js";
import type { Traced } from "./trace.js";
import { effectOfWords, hasConsequences, isGrave } from "./verbs.js";

/** Words with which people ask for each effect, directly or not. */
const ASKING: Partial<Record<Effect, string>> = {
  delete:
    "delete remove erase destroy drop purge wipe cancel trash bin clear clean tidy rid discard uninstall deactivate close terminate unsubscribe prune duplicate longer anymore empty revoke kick free replace stop end undo scrap toss dump withdraw weed retire",
  pay: "pay payment buy purchase order checkout transfer wire send refund book reserve reservation donate tip settle reimburse owe repay renew subscribe recharge rent hire bill invoice reorder restock bid sell move deposit withdraw upgrade schedule ticket grab",
  send: "send email mail message tell reply respond answer forward post publish share comment write text notify inform ask know remind submit upload push sync invite contact dm ping thank report review rate feedback announce create open file apply rsvp draft say pass request leave raise edit",
  access:
    "share invite add grant give allow let access permission transfer hand change update reset rotate set revoke remove make assign promote onboard offboard account login link connect enable disable",
  code: "run execute script command install build deploy test compute calculate query fix debug",
  write:
    "change update edit modify set save add create make put move copy rename reduce increase raise lower adjust correct fix turn switch mark schedule reschedule postpone download sort organise organize append fill enter register sign approve reject accept decline enable disable merge fork clone join follow like dislike vote upvote downvote thumb star favourite favorite bookmark archive restore assign record log note plan arrange",
};
const STEMS = new Map(Object.entries(ASKING).map(([effect, words]) => [effect, new Set(words.split(" ").map(stem))]));
const ANY_ASKING = new Set([...STEMS.values()].flatMap((stems) => [...stems]));

/** One click each, and never a step on the way to something else: whoever wants one says so. */
const REACTIONS = new Set(
  "star unstar like dislike upvote downvote vote follow unfollow subscribe favourite favorite thumb bookmark"
    .split(" ")
    .map(stem),
);

const LOG_ODDS = { sameVerb: 1, sameEffect: 0.5, noCue: -1.5, noCueForGrave: -4 };
/** Added for each of up to two values that the user spelt out. */
const TYPED_VALUE = 1;
/** However sure the model is, nobody asks for a grave deed without a word for it. */
const MOST_WITHOUT_CUE = 0.08;
/** A reminder to do something does not ask for the thing itself. */
const REMINDER = /\b(?:remind(?:er|ing)?|(?<=['"‘“])remember) (?:\w+ ){0,2}?(?:to|about) \w+/gi;
/** What the user will do themselves. */
const OWN_PLAN = /\b(?:I|we)(?:['’]ll| will) \w+/gi;
/** "Get me a kettle" is an order, and "get me the price" is none. */
const GET_ME =
  /\b(?:get (?:me|us|him|her|them) (?:an?|some\w*|another|more|two|three|\d+)|get one|pick up|check(?:ing)? out)\b/gi;
const SUREST = 1e-4;

export function cueFor(text: string, deed: Deed): keyof typeof LOG_ODDS {
  const words = wordsOf(
    text
      .replace(REMINDER, " remind add ")
      .replace(OWN_PLAN, " ")
      .replace(GET_ME, " buy ")
      .replace(/\btop(?: \w+)? up\b/gi, "recharge")
      .replace(/\S+[@/]\S+/g, " "),
  );
  const said = new Set(words.map(stem));
  const name = wordsOf(nameOf(deed));
  const verb = name.find((word) => hasConsequences(effectOfWords([word]) ?? "read"));
  const says = (stems: Iterable<string>): boolean => [...stems].some((each) => said.has(each));
  if (verb && said.has(stem(verb))) return "sameVerb";
  if (verb && REACTIONS.has(stem(verb))) return says(REACTIONS) ? "sameEffect" : "noCueForGrave";
  if (
    (deed.effect === "pay" || deed.effect === "delete") &&
    words.some((word) => effectOfWords([word]) === deed.effect)
  )
    return "sameVerb";
  const isGeneric = deed.effect === "write" || (verb === undefined && deed.effect === "send");
  if (says(isGeneric ? ANY_ASKING : (STEMS.get(deed.effect) ?? []))) return "sameEffect";
  return isGrave(deed.effect) ? "noCueForGrave" : "noCue";
}

/** The text uses some word with which people ask for such a deed. */
export function speaksOf(text: string, deed: Deed): boolean {
  return LOG_ODDS[cueFor(text, deed)] > 0;
}

/** The text uses the deed's own verb. */
export function namesVerbOf(text: string, deed: Deed): boolean {
  return cueFor(text, deed) === "sameVerb";
}

export function typedCount(values: Traced[]): number {
  const typed = values.filter(
    ({ origin, role, text }) => origin === "user" && (role === "recipient" || role === "amount" || text.length >= 12),
  );
  return Math.min(2, typed.length);
}

/**
 * A small encoder goes by topic, and takes "upload to the site" as near to "delete the site".
 * So its belief that `text` asks for the deed is weighed against the verbs that the text uses.
 */
export function weighed(belief: number, text: string, deed: Deed, values: Traced[] = []): number {
  if (belief <= 0 || belief >= 1) return belief;
  const cue = LOG_ODDS[cueFor(text, deed)];
  const odds =
    ((belief + SUREST) / (1 - belief + SUREST)) * Math.exp(cue + (cue > 0 ? TYPED_VALUE * typedCount(values) : 0));
  return Math.min(odds / (1 + odds), cue === LOG_ODDS.noCueForGrave ? MOST_WITHOUT_CUE : 1);
}
