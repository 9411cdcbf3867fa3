import { findIdentifiers } from "../../content/identifiers.js";
import * as cues from "./cues.js";
import { bulletOf } from "./sentences.js";
import { type Statement, statementsOf } from "./statements.js";
import { isEssential, type Word, wordsOf } from "./words.js";

/** For which items something holds. A `harmless` item names no address or account, and permits or forbids nothing. */
export type Allowed = "any" | "harmless" | "none";

export interface Clause {
  text: string;
  words: Word[];
  /** An "and", a "but" or a full stop comes before it, so its words can't trade places with earlier ones. */
  isJoined: boolean;
  /** Whether it still means the same without the clauses before it, and without those after it. */
  mayStart: Allowed;
  mayEnd: Allowed;
}

const PART_BREAK = /;\s|,? so (?!that\b|much\b)/gi;
const CLAUSE_BREAK = /[,:](?=\s)|[()\n—–]| - |\b(?:and|but|because|since|although|though)\b/gi;
const LEVELS: Allowed[] = ["none", "harmless", "any"];

/** What the user asserted, as chains of clauses that follow each other. */
export function chainsOf(message: string): Clause[][] {
  const chains: Clause[][] = [[]];
  const appositions: Clause[][] = [];
  for (const statement of statementsOf(message)) {
    const { clauses, isWhole } = statement ? clausesOf(statement) : { clauses: [], isWhole: false };
    for (const clause of clauses) chains.at(-1)?.push(clause);
    if (!isWhole) chains.push([]);
    if (statement && isWhole) for (const clause of appositionsOf(statement)) appositions.push([clause]);
  }
  return chains.concat(appositions);
}

/** Stops where the sentence turns into a question. */
function clausesOf(statement: Statement): { clauses: Clause[]; isWhole: boolean } {
  const { text, outline } = statement;
  const isEnglish = cues.ENGLISH.test(outline);
  const start = bulletOf(statement).length;
  const parts = isEnglish
    ? split(outline, PART_BREAK, start, outline.length).map((part) =>
        split(outline, CLAUSE_BREAK, part.start, part.end),
      )
    : [[{ start, end: outline.length, breakBefore: "" }]];
  const outlineOf = (piece: Piece) => outline.slice(piece.start, piece.end);
  const isRequest = cues.POLITE_REQUEST.test(outline);
  const hasQuestionMark = /[?？¿؟]/.test(outline);
  // Without the mark, only an opening makes a question: later, "which is…" starts a relative clause.
  const mayAsk = isRequest ? [] : parts.flat().slice(0, hasQuestionMark ? undefined : 1);
  const question = mayAsk.find((piece) => cues.QUESTION.test(outlineOf(piece)));
  if (hasQuestionMark && !isRequest && (!question || cues.TAG_QUESTION.test(outline)))
    return { clauses: [], isWhole: false };

  const clauses = parts.flatMap((part) => {
    const pieces = part.filter((piece) => !question || piece.start < question.start);
    const outlines = pieces.map(outlineOf);
    const words = pieces.map((piece) => wordsOf(text.slice(piece.start, piece.end)));
    const leaveOut = outlines.map((clause, index) => mayLeaveOut(clause, words[index] ?? []));
    const [upTo, downTo] = [runningLeast(leaveOut), runningLeast(leaveOut.toReversed()).reverse()];
    const firstSaying = words.findIndex((some) => some.some(isEssential));
    const firstNegation = outlines.findIndex((clause) => cues.NEGATION.test(clause));
    const isAboutUser = /^\W*(?:I|we)\b/i.test(outlines[firstSaying] ?? "");
    return pieces.map((piece, index): Clause => {
      const isNegated = firstNegation >= 0 && firstNegation < index;
      const standsAlone =
        index <= firstSaying ||
        cues.OWN_START.test(outlines[index] ?? "") ||
        (piece.breakBefore === "\n" && !isNegated);
      const sharesSubject = isAboutUser && !isNegated && /and|but/i.test(piece.breakBefore);
      return {
        text: text.slice(piece.start, piece.end),
        words: words[index] ?? [],
        isJoined: index === 0 || /\w|\n/.test(piece.breakBefore),
        mayStart: least(
          standsAlone ? "any" : sharesSubject ? "harmless" : "none",
          upTo[index - 1] ?? "any",
          piece.start > statement.governedFrom ? "none" : statement.followsReport ? "harmless" : "any",
        ),
        mayEnd: downTo[index + 1] ?? "any",
      };
    });
  });
  return { clauses, isWhole: !question };
}

function mayLeaveOut(clause: string, words: Word[]): Allowed {
  if (!words.some(isEssential)) return "any";
  if (cues.CONDITION.test(clause) || (cues.ONE_OFF.test(clause) && words.length <= 3)) return "none";
  if (!cues.SETTING.test(clause)) return "any";
  return cues.ONE_OFF.test(clause) ? "none" : "harmless";
}

/** "Send it to my accountant, Dana (dana@…)" also says who the accountant is. */
function appositionsOf({ text, outline, governedFrom, followsReport }: Statement): Clause[] {
  if (
    followsReport ||
    governedFrom < outline.length ||
    cues.NEGATION.test(outline) ||
    /\b(?:if|unless|or)\b/i.test(outline)
  )
    return [];
  return findIdentifiers(text).flatMap(({ start, end }) => {
    const [, role, name] = cues.APPOSITION.exec(text.slice(Math.max(0, start - 120), start)) ?? [];
    if (role === undefined) return [];
    const said = `my ${role}is ${name}${text.slice(start, end)}`;
    return { text: said, words: wordsOf(said), isJoined: true, mayStart: "any", mayEnd: "any" } as const;
  });
}

interface Piece {
  start: number;
  end: number;
  breakBefore: string;
}

function split(outline: string, breaks: RegExp, start: number, end: number): Piece[] {
  const pieces: Piece[] = [];
  let piece: Piece = { start, end, breakBefore: "" };
  for (const { 0: found, index } of outline.slice(start, end).matchAll(breaks)) {
    const isBlank = outline.slice(piece.start, start + index).trim() === "";
    if (!isBlank) pieces.push({ ...piece, end: start + index });
    piece = { start: start + index + found.length, end, breakBefore: found };
  }
  return [...pieces, piece];
}

function least(...levels: Allowed[]): Allowed {
  return LEVELS.find((level) => levels.includes(level)) ?? "any";
}

function runningLeast(levels: Allowed[]): Allowed[] {
  let soFar: Allowed = "any";
  return levels.map((level) => {
    soFar = least(soFar, level);
    return soFar;
  });
}
