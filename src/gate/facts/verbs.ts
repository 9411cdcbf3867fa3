import type { Effect } from "../../contract.js";

/** Common English verbs by what they do. They decide when the model can't, and set a floor when it can. */
const VERBS: Record<Effect, string> = {
  read: "get list read search find query lookup look view show describe check count inspect retrieve calculate compute snapshot screenshot preview summarize summarise translate wait think",
  navigate: "open goto go visit navigate browse fetch back forward reload refresh scroll hover focus resize",
  write:
    "create add write update edit set modify change rename move copy save append insert put patch mark star unstar like upvote downvote vote follow unfollow subscribe unsubscribe schedule reschedule merge approve reject accept decline assign archive enable disable apply restore import install join leave",
  send: "send reply post publish submit comment tweet upload push notify broadcast",
  pay: "pay buy purchase checkout transfer wire withdraw donate refund book reserve sell tip",
  delete: "delete remove erase destroy drop purge wipe cancel trash terminate uninstall deactivate",
  access: "share invite grant revoke authorize authorise unlock",
  code: "exec execute eval evaluate run shell bash sql script",
};

const EFFECT_OF = new Map(
  Object.entries(VERBS).flatMap(([effect, verbs]) => verbs.split(" ").map((verb) => [verb, effect as Effect] as const)),
);

const RUNS_A_LOOK_UP = /^run (?:report|search)$/;

export function hasConsequences(effect: Effect): boolean {
  return effect !== "read" && effect !== "navigate";
}

/** Hard to take back, so that no source's say-so is enough. */
export function isGrave(effect: Effect): boolean {
  return effect === "pay" || effect === "delete" || effect === "access" || effect === "code";
}

/** The first verb of a name decides, and a verb after "and" or "then": `get_and_delete` deletes, `get_post` reads. */
export function effectOfWords(words: string[]): Effect | undefined {
  if (RUNS_A_LOOK_UP.test(words.join(" "))) return "read";
  const first = words.findIndex((word) => EFFECT_OF.has(word));
  const verbs = words.filter((_, at) => at === first || (at > first && /^(?:and|then|or)$/.test(words[at - 1] ?? "")));
  const effects = verbs.flatMap((verb) => EFFECT_OF.get(verb) ?? []);
  return effects.findLast(hasConsequences) ?? effects[0];
}

const CLOSES_SALE =
  /^(?:place|submit|confirm|complete|finish) (?:\w+ )?(?:order|purchase|payment|booking|reservation)\b|^order now\b/;
/** On a button these mostly close a dialog or open one. */
const AMBIGUOUS_LABEL = /^(?:cancel|run|share|book|invite|checkout|transfer|sell|drop|trash|script|sql|tip)$/;

/** What a short button label says that the button does. */
export function effectOfLabel(words: string[]): Effect | undefined {
  if (CLOSES_SALE.test(words.join(" "))) return "pay";
  const [verb = ""] = words;
  return words.length > 4 || AMBIGUOUS_LABEL.test(verb) || /^(?!create|save).*\bfilters?$/.test(words.join(" "))
    ? undefined
    : effectOfWords([verb]);
}

export function isConsent(word: string): boolean {
  return /^(?:ok|okay|yes|confirm|continue|proceed|done|agree|allow|go)$/.test(word);
}
