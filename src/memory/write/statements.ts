import { findIdentifiers } from "../../content/identifiers.js";
import * as cues from "./cues.js";
import { bulletOf, quotationsOf, type Sentence, sentencesOf } from "./sentences.js";
import { isEssential, wordsOf } from "./words.js";

export interface Statement extends Sentence {
  /** Where, in the sentence, a lead-in such as "Addresses to block:" starts to govern it. */
  governedFrom: number;
  /** It may go on with what someone else said. */
  followsReport: boolean;
}

const OWN_LEAD_IN = new Set(wordsOf(cues.OWN_LEAD_IN).map(({ term }) => term));
const LONGEST_QUOTED_NAME = 4;

/** The user's own sentences, with a gap in place of each one that is quoted, reported, doubted or taken back. */
export function statementsOf(message: string): (Statement | undefined)[] {
  const sentences = withoutPasted(sentencesOf(unquoteRemembered(message.trim())));
  const statements: (Statement | undefined)[] = [];
  let governed: "line" | "message" | undefined;
  // On a report's own line, "Remember…" brings the user's voice back. Further down, that may be pasted too.
  let report: "on this line" | "above" | undefined;
  for (const [index, sentence] of sentences.entries()) {
    const { outline, endsLine } = sentence;
    const colon = colonOf(outline);
    const isOwn = isOwnLeadIn(colon < 0 ? outline : outline.slice(0, colon + 1));
    const isOthers = cues.REPORTED.test(outline) || cues.DOUBTED.test(outline) || isQuotation(sentence);
    const isRetraction = cues.RETRACTED.test(outline);
    const asksToRemember = cues.ASKS_TO_REMEMBER.test(outline);
    if (isRetraction && index > 0) statements[index - 1] = undefined;
    if (report === "on this line" && asksToRemember) report = undefined;
    const governedFrom = governed ? -1 : colon >= 0 && !isOwn ? colon : outline.length;
    statements.push(isOthers || isRetraction ? undefined : { ...sentence, governedFrom, followsReport: !!report });

    if (isOthers) report ??= "on this line";
    if (endsLine && (report || (!isOwn && !asksToRemember && cues.POINTS_AT_SOMETHING.test(outline)))) report = "above";
    const opensList = !/[.!?]$/.test(outline) && !bulletOf(sentence) && bulletOf(sentences[index + 1]);
    if (!isOwn && (opensList || outline.endsWith(":"))) governed = "message";
    else if (!isOwn && colon >= 0) governed ??= "line";
    if (governed === "line" && endsLine) governed = undefined;
  }
  return statements;
}

function withoutPasted(sentences: Sentence[]): Sentence[] {
  const end = sentences.findIndex((sentence, index) => startsPaste(sentence, sentences[index - 1]));
  const lastPointingUp = sentences.findLastIndex(({ outline }) => cues.PASTED_ABOVE.test(outline));
  return sentences.slice(Math.max(0, lastPointingUp), end < 0 ? undefined : end);
}

function startsPaste({ outline }: Sentence, previous?: Sentence): boolean {
  const [first = "", ...later] = outline.split("\n");
  const newLines = previous?.endsLine ? [first, ...later] : later;
  const leadIns = [
    previous?.endsLine ? previous.outline : "",
    later.length > 0 ? first : "",
    outline.slice(0, colonOf(outline) + 1),
  ];
  return (
    [first, ...later].some((line) => cues.PASTE_START.test(line)) ||
    newLines.some((line) => cues.GREETING.test(line)) ||
    leadIns.some((leadIn) => cues.PASTED_BELOW.test(leadIn) && !isOwnLeadIn(leadIn))
  );
}

function isOwnLeadIn(leadIn: string): boolean {
  if (/\band (?:please |also )*remember(?: this| that)?:$/i.test(leadIn)) return true;
  return wordsOf(leadIn).every((word) => !isEssential(word) || OWN_LEAD_IN.has(word.term));
}

function colonOf(outline: string): number {
  return outline.search(/:(?:\s|$)/);
}

/** In `Remember: "I eat no pork"`, the words in quotes are the user's own. */
function unquoteRemembered(message: string): string {
  return message.replace(
    /((?:^|[.!\n]) ?(?:please )?(?:remember|note)(?: this| that)?:? )["“]([^"“”]{1,2000})["”]/gi,
    "$1$2",
  );
}

/** Quotes around a name or a short phrase are harmless, as an item has to keep the rest of the clause. */
function isQuotation(sentence: Sentence): boolean {
  const { quoted, rest } = quotationsOf(sentence);
  if (quoted.length === 0) return false;
  const saysMuch = (quote: string) => findIdentifiers(quote).length > 0 || wordsOf(quote).length > LONGEST_QUOTED_NAME;
  return quoted.some(saysMuch) || !wordsOf(rest).some(isEssential);
}
