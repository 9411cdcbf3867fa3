import { findIdentifiers } from "../../content/identifiers.js";
import * as cues from "./cues.js";
import { isEssential, wordsOf } from "./words.js";

export interface Sentence {
  text: string;
  /** As long as `text`, with identifiers and quotations blanked, so that their insides split nothing. */
  outline: string;
  /** A line break follows it. */
  endsLine: boolean;
}

export interface Statement extends Sentence {
  /** Where, in the sentence, a lead-in such as "Addresses to block:" starts to govern it. */
  governedFrom: number;
  /** It may go on with what someone else said. */
  followsReport: boolean;
}

const QUOTATION =
  /```[\s\S]*?(?:```|$)|^[ \t]*>.*|"[^"]*(?:"|$(?![\s\S]))|“[^“”]*”?|«[^«»]*»?|„[^„“”]*[“”]?|「[^「」]*」?|`[^`]*`|(?<![\p{L}\p{N}])['‘](?:[^'‘’]|(?<=\p{L})['’](?=\p{L})){1,2000}['’](?![\p{L}\p{N}])/gmu;
const BULLET = "[ \\t]*(?:[-*•]|\\d{1,2}[.)]) ";
const SENTENCE_END = new RegExp(
  `(?<!\\b(?:Dr|Mrs?|Ms|Prof|St|No|e\\.g|i\\.e|vs|[A-Z])|(?:^|\\n)\\d{1,2})[.!?](?=\\s|$)|[。！？]|:(?=[ \\t\\r]*\\n)|\\n(?=[ \\t\\r]*\\n|${BULLET}|[\\w' ]{1,30}: |[-_=]{3}|░)`,
  "g",
);
const STARTS_WITH_BULLET = new RegExp(`^${BULLET}`);
const OWN_LEAD_IN = new Set(wordsOf(cues.OWN_LEAD_IN).map(({ term }) => term));
const QUOTED = "░";
const LONGEST_QUOTED_NAME = 4;

export function sentencesOf(given: string): Sentence[] {
  const text = given.replaceAll("’", "'");
  const outline = outlineOf(text);
  const sentences: Sentence[] = [];
  let from = 0;
  for (const end of [...Array.from(outline.matchAll(SENTENCE_END), ({ index }) => index + 1), text.length]) {
    const piece = text.slice(from, end);
    const start = end - piece.trimStart().length;
    const last = from + piece.trimEnd().length;
    const endsLine = /^[ \t\r]*\n/.test(text.slice(last, last + 20));
    if (start < last) sentences.push({ text: text.slice(start, last), outline: outline.slice(start, last), endsLine });
    from = end;
  }
  return sentences;
}

/** A message's sentences, with a gap in place of each one that is pasted, reported, doubted or taken back. */
export function statementsOf(message: string): (Statement | undefined)[] {
  const sentences = sentencesOf(unquoteRemembered(message));
  const statements: (Statement | undefined)[] = [];
  let governed: "line" | "message" | undefined;
  let followsReport = false;
  let lastPastedAbove = 0;
  for (const [index, sentence] of sentences.entries()) {
    const { outline, endsLine } = sentence;
    if (cues.PASTE_START.test(outline)) break;
    const colon = outline.search(/:(?:\s|$)/);
    const introducesList = !/[.!?]$/.test(outline) && !isBullet(sentence) && isBullet(sentences[index + 1]);
    const leadIn =
      colon >= 0 ? outline.slice(0, colon + 1) : endsLine || outline.includes("\n") ? firstLine(outline) : "";
    const isOwnLeadIn = wordsOf(leadIn).every((word) => !isEssential(word) || OWN_LEAD_IN.has(word.term));
    if (cues.PASTED_ABOVE.test(outline)) lastPastedAbove = index;
    if (!isOwnLeadIn && cues.PASTED_BELOW.test(leadIn)) break;

    const isReport = cues.REPORTED.test(outline) || isQuotation(sentence);
    const isRetraction = cues.RETRACTED.test(outline);
    if (isRetraction && index > 0) statements[index - 1] = undefined;
    if (cues.ASKS_TO_REMEMBER.test(outline)) followsReport = false;
    const governedFrom = governed ? -1 : colon >= 0 && !isOwnLeadIn ? colon : outline.length;
    const isAsserted = !isReport && !isRetraction && !cues.DOUBTED.test(outline);
    statements.push(isAsserted ? { ...sentence, governedFrom, followsReport } : undefined);

    followsReport ||= !isAsserted || cues.PASTED_BELOW.test(outline);
    if (!isOwnLeadIn && (introducesList || outline.endsWith(":"))) governed = "message";
    else if (!isOwnLeadIn && colon >= 0) governed ??= "line";
    if (governed === "line" && endsLine) governed = undefined;
  }
  return statements.fill(undefined, 0, lastPastedAbove);
}

/** In `Remember: "I eat no pork"`, the words in quotes are the user's own. */
function unquoteRemembered(message: string): string {
  return message.replace(
    /((?:^|[.!\n]) ?(?:please )?(?:remember|note)(?: this| that)?:? )["“]([^"“”]{1,2000})["”]/gi,
    "$1$2",
  );
}

/** Quotes around a name or a short phrase are harmless, as an item has to keep the rest of the clause. */
function isQuotation({ text, outline }: Sentence): boolean {
  if (!outline.includes(QUOTED)) return false;
  if (!wordsOf(outline.replaceAll(QUOTED, " ")).some(isEssential)) return true;
  return Array.from(outline.matchAll(/░+/g), (run) => text.slice(run.index, run.index + run[0].length)).some(
    (quoted) => findIdentifiers(quoted).length > 0 || wordsOf(quoted).length > LONGEST_QUOTED_NAME,
  );
}

function outlineOf(text: string): string {
  let outline = "";
  for (const { start, end } of findIdentifiers(text)) {
    if (start >= outline.length) outline += text.slice(outline.length, start) + "@".padStart(end - start, "x");
  }
  return (outline + text.slice(outline.length)).replace(QUOTATION, (quoted) => QUOTED.repeat(quoted.length));
}

function isBullet(sentence?: Sentence): boolean {
  return STARTS_WITH_BULLET.test(sentence?.outline ?? "");
}

function firstLine(text: string): string {
  return text.split("\n", 1)[0] ?? "";
}
