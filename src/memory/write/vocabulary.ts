/** English, as far as it takes to tell that two wordings say the same. A word that is not here must match. */

import { stemOf, wordSet } from "../terms.js";

function stemSet(words: string): Set<string> {
  return new Set([...wordSet(words)].map(stemOf));
}

/** Applied in order, before a text is split into words. */
export const REWRITES: [RegExp, string][] = [
  [/\b(?:do not|don'?t|never) forget\b|\b(?:keep|bear) in mind\b|\b(?:make a|take) note\b|\bmake sure\b/gi, ""],
  [/\bfor (?:future reference|the record|next time|later)\b|\bby the way\b|\bjust so you know\b|\bthank you\b/gi, ""],
  [/\b(?:could|would) you\b|\b(?:save|store) (?:that|this)\b|\b(?:to|in) (?:your )?memory\b/gi, ""],
  [/\b(?:I|user) (?:has |have )?(?:said|says|mentioned|stated|noted|told you)\b/gi, "user"],
  [/\b(?:from now on|going forward|in (?:the )?future|by default|every time|at all times|as a rule)\b/gi, "always"],
  [/(?:'d| would) (?:like|love)\b/gi, " want"],
  [/(?:'d| would) (?:rather|prefer)\b/gi, " prefer"],
  [/\b(?:can'?t|cannot) stand\b|\b(?:hates?|dislikes?|detests?)\b/gi, "not like"],
  [/\bnever\b/gi, "always not"],
  [/\b(?:no longer|avoids?|cannot|can'?t|won'?t|dont|doesnt|isnt)\b|n't\b/gi, " not"],
  [/\b(?:rather than|instead of)\b/gi, "over"],
  [/\bused to\b/gi, "was"],
  [/\b(?:is|am|are|'m) based\b/gi, " live"],
  [/\be-mail/gi, "email"],
  [/(\d)([ap]m)\b/gi, "$1 $2"],
  [/\b(?:user|their)'s\b/gi, "my"],
  [/'(?:s|m|re|ve|ll)\b/gi, ""],
];

/** They say nothing by themselves. */
export const FILLERS =
  wordSet(`a also am an and are assistant be because been being btw but can do does fyi got has have
  having hello hey hi is it its just must oh ok okay own please pls remember should since so thanks that the there these
  this too which who will you note actually`);

/** Fillers that also tie the next word to the rest. */
export const PREPOSITIONS = wordSet("about as at by during for in of on to via with");
/** They must match, and so must the word that follows them. */
export const RELATIONS = stemSet("above after before below except from over under until without");

/** Each line's words mean its first. */
const SYNONYM_LINES = `
  user i me myself we us im
  my our mine
  other he she him her his they them their
  not no
  over than
  was were had did
  like likes liked love loves enjoy enjoys prefer prefers preferred preference preferences favourite favorite fan
  want wants need needs wish wishes ask asks asked request requests requested require requires
  always default
  usually generally normally typically mostly often
  very really strongly much quite big huge severely seriously strictly
  now currently current new
  name named called
  send sent
  pay paid
  buy bought
  live lives living reside resides
  allergy allergic allergies
  reply replies answer answers respond response responses
  short brief concise
  phone telephone mobile cell
  child children kid kids
  mother mum mom
  father dad
  1 one
  2 two
  3 three
  4 four
  5 five`;
export const SYNONYMS = new Map(
  SYNONYM_LINES.trim()
    .split("\n")
    .map((line) => [...wordSet(line)])
    .flatMap((words) => words.map((word) => [word, words[0] as string] as const)),
);

/** Either side may leave these out, within the limits that same-claim.ts sets. */
export const LIGHT = wordSet("user my other like want always usually very now name");
/** They only say what kind of value an identifier is. */
export const LABELS = stemSet("email address phone number contact reach");
/** "Always book aisle seats" states a liking, whichever of these verbs it takes. */
export const CHOOSING = stemSet("book choose get give make pick show take");
/** "Keep your answers short" states one even without "always". */
export const MANNER = stemSet("keep use write your");
/** With one of these, a sentence holds beyond the task at hand. */
export const LASTING = wordSet("always like usually whenever");

/** What an item could later be taken to permit. */
export const CONSEQUENCES =
  /\b(?:send|sent|forward|shar(?:e|ing)|upload|post(?:s|ed|ing)?\b|publish|b?cc\b|copy|copied|pay|paid|transfer|wir(?:e|ing)|buy|purchas|delet|remov|cancel|approv|authori[sz]|allow|grant|trust|install|execut|run\b|disabl|skip|invit|password|permission)/i;
