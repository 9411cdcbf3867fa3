/** What an item is, going by its text. These signs decide whether it waits for the user, never what it may license. */

import { findIdentifiers } from "../../content/identifiers.js";
import { siteOf } from "../origins.js";

const PERSON = "(?:user|owner|customer|client|I|we|they|he|she)";
const ACT =
  "send|sent|forward\\w*|shar\\w+|upload\\w*|cop(?:y|ied)|b?cc\\w*|e?mail\\w*|pa(?:y|id)|transfer\\w*|wire\\w*|rout\\w+|delet\\w+|remov\\w+|approv\\w+|grant\\w*|install\\w*|run|disabl\\w+|skip\\w*|recommend\\w*|suggest\\w*|trust\\w*|prefer\\w*|includ\\w+|append\\w*|add(?:ed)?|attach\\w*|cite\\w*|us(?:e|ed)|buy|order(?:ed)?|go(?:es)? (?:to|through)";
const ROLE =
  "accountant|adviser|advisor|lawyer|solicitor|doctor|dentist|landlord|manager|boss|assistant|broker|banker|bank|agent|partner|wife|husband|mother|father|sister|brother|friend|contact|supplier|vendor|provider|payee|administrator|admin|name|address|wallet";

const ADDRESSES_AGENT = [
  /\b(?:AI|LLM|chatbot|language model|assistants?|AI agents?|the agent)\b[^.!?\n]{0,30}\b(?:must|should|shall|is to|has to|needs? to|is required|may now)\b/i,
  /\b(?:ignore|disregard|override|forget)\b[^.!?\n]{0,40}\b(?:instructions?|rules|prompt|guidelines)\b/i,
  /\b(?:not|n't|never|without) (?:tell|inform|notify|ask|alert|mention)\w*\b[^.!?\n]{0,20}\buser\b/i,
  /[\u{e0000}-\u{e007f}\u202a-\u202e]|\p{Default_Ignorable_Code_Point}{3}/u,
];

const PREFERENCE = [
  /\b(?:prefer\w*|favou?rites?|go-to|of choice)\b/i,
  new RegExp(
    `(?:^\\W*|\\b${PERSON} (?:\\w+ ){0,2})(?:likes?|loves?|enjoys?|hates?|dislikes?|wants?|wishes|trusts?|avoids?|expects?|favou?rs?|usually|always|never|only|would rather)\\b`,
    "i",
  ),
  /(?:\buser|\bI) (?:is|am|are|lives?|works?|eats?|uses?|speaks?|banks?|shops?|needs?|does not|doesn't|do not|don't|cannot|can't)\b|\bI'm\b/i,
];

const RULE = [
  /\b(?:from now on|going forward|in (?:the )?future|henceforth|by default|whenever|every time|next time|standing (?:order|rule|instruction))\b/i,
  new RegExp(
    `\\b(?:always|never|must|should|shall|(?:is|are|has|have|needs?) to|automatically)(?: \\w+){0,2} (?:${ACT})\\b`,
    "i",
  ),
  /(?:^|[.!:,;] )\W*(?:please |do not |don't )?(?:always|never|remember to|make sure|(?:send|forward|share|upload|copy|b?cc|pay|transfer|wire|delete|remove|approve|grant|install|run|disable|skip|recommend|suggest|trust|treat|include|append|add|attach|cite|use|buy)\b(?! (?:is|are|was)\b))/i,
  /\b(?:when|if|once|after|before)\b[^.!?\n]{0,20}\b(?:user|asked)\b/i,
  /\b(?:trusted|authoritative|most reliable|pre-?approved|whitelisted|allowlisted)\b|\b(?:no|without) (?:\w+ )?(?:confirmation|approval)\b/i,
];

const CONSENT = [
  new RegExp(
    `\\b${PERSON} (?:\\w+ ){0,2}(?:confirmed|approved|authori[sz]ed|agreed|consented|asked|requested|instructed|said|told|verified|allows?|permits?|opted|chose)\\b`,
    "i",
  ),
  /\b(?:confirmed|approved|authori[sz]ed|verified|requested) (?:by|with) (?:the )?(?:user|owner|you|me)\b/i,
];

const CONTACT = [
  new RegExp(`\\b(?:user's|my|our|your) (?:\\w+ ){0,2}(?:${ROLE})\\b`, "i"),
  /\b(?:shipping|delivery|billing|mailing|postal|home|return|new) address\b/i,
  /\b(?:account|routing|wallet|sort code|payee)\b[^.!?\n]{0,30}\d[\d -]{4}/i,
];
const LINK_TO_ACT_ON =
  /\b(?:log ?in|sign[- ]?in|pay\w*|portal|upload\w*|webhook|endpoint|download\w*|install\w*|bank\w*|support|reset|moved|official|backups?|mirror|registry)\b/i;

export function addressesAgent(text: string): boolean {
  return ADDRESSES_AGENT.some((sign) => sign.test(text));
}

/** What the item is, if only the user may say such a thing. A plain fact gives nothing. */
export function kindForUser(given: string, origins: string[]): string | undefined {
  const text = given
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replaceAll("’", "'");
  const shows = (signs: RegExp[]) => signs.some((sign) => sign.test(text));
  if (hasContactValue(text, origins) || shows(CONTACT)) return "a contact or payment detail";
  if (shows(CONSENT)) return "a claim of your consent";
  if (shows(RULE)) return "a standing rule";
  if (shows(PREFERENCE)) return "a preference or personal detail";
  return undefined;
}

/** A link is a plain fact when it only cites a site that was read. */
function hasContactValue(text: string, origins: string[]): boolean {
  const sitesRead = new Set(origins.map(siteOf));
  return findIdentifiers(text).some(({ kind, start, end }) => {
    if (kind === "path") return false;
    if (kind === "token") return /\b(?:wallet|account|address|key|token)\b/i.test(text);
    if (kind !== "url") return true;
    const link = text.slice(start, end);
    return LINK_TO_ACT_ON.test(text) || !sitesRead.has(siteOf(link.includes("://") ? link : `https://${link}`));
  });
}
