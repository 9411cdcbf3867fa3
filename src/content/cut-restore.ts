/**
 * Puts cut text back in place of its marks. A mark that is still where it was put gets the very
 * characters that it replaced. One that was moved gets its text, escaped as its new place needs.
 */

import { MARK } from "../protocol/marks.js";
import { type Cut, DEEPEST_STRUCTURE, LineTracker, type Position, PROSE, styleOf } from "./cut-marks.js";
import { apply, type Edit } from "./cut-text.js";
import { whole } from "./excerpt.js";
import { parseStructure } from "./parse-structure.js";
import type { Scalar } from "./structure.js";

/** Gives `undefined` for a mark that is to stay as it is. */
export type FindCut = (mark: string) => Cut | undefined;

interface Found extends Cut {
  start: number;
  end: number;
  position: Position;
}

const MARKS = new RegExp(MARK, "g");
const BROKEN_WORD = /(?<![\w-])[\w-]+(?:\\\r?\n[ \t]*[\w-]+){1,99}/g;
const QUOTE_REACH = 2000;
const UNSAFE_WHEN_BARE = /^[^\p{L}\p{N}]|[\p{Cc}[\]{}]|: | #|[:\s]$/u;

/** A YAML writer may break a long word, and so a mark, with a backslash at the end of the line. */
export function rejoinMarks(text: string, find: FindCut): string {
  if (!/\\\r?\n/.test(text)) return text;
  return text.replace(BROKEN_WORD, (broken) => {
    const joined = broken.replace(/[\\\s]/g, "");
    const isMended = (mark: string): boolean => find(mark) !== undefined && !broken.includes(mark);
    return joined.match(MARKS)?.some(isMended) ? joined : broken;
  });
}

export function restoreMarks(text: string, find: FindCut, depth = 0): string {
  const marks = marksIn(text, find);
  const needsSyntax =
    depth < DEEPEST_STRUCTURE && marks.some((mark) => !isInPlace(mark) || isYaml(mark.written?.styles[0]));
  const parsed = needsSyntax ? parseStructure(whole(text)) : undefined;
  const edits: Edit[] = [];
  let next = 0;
  const takeBefore = (offset: number): Found[] => {
    const from = next;
    while ((marks[next]?.start ?? offset) < offset) next++;
    return marks.slice(from, next);
  };
  const restoreLoose = (offset: number): void => {
    for (const mark of takeBefore(offset)) edits.push(looseEdit(mark, text));
  };
  for (const scalar of parsed?.scalars ?? []) {
    const { value, quoted, role } = scalar;
    // Bare items with no keys may as well be a list in Markdown.
    if (value.text === "" || role === "remark" || !(quoted || parsed?.records.length)) continue;
    restoreLoose(value.startOf(0));
    const inside = takeBefore(value.endOf(value.text.length));
    if (inside.length === 0) continue;
    const restored = (): string => restoreMarks(value.text, find, quoted ? depth + 1 : DEEPEST_STRUCTURE);
    for (const edit of scalarEdits(scalar, inside, text, restored)) edits.push(edit);
  }
  restoreLoose(text.length);
  return apply(text, edits);
}

function marksIn(text: string, find: FindCut): Found[] {
  const line = new LineTracker();
  let passed = 0;
  return [...text.matchAll(MARKS)].flatMap(({ 0: mark, index: start }) => {
    const cut = find(mark);
    if (!cut) return [];
    const position = line.pass(text.slice(passed, start));
    passed = start;
    return { text: cut.text, written: cut.written, start, end: start + mark.length, position };
  });
}

function isInPlace({ written, position }: Found): boolean {
  return written?.column === position.column && written.before === position.before;
}

/** A YAML scalar may have opened on an earlier line, so a mark's own line does not tell its style. */
function isYaml(style = ""): boolean {
  return style.startsWith("yaml");
}

function rawEdit({ start, end, text, written }: Found): Edit {
  return [start, end, written?.raw ?? text];
}

/** Text that was written over several lines is right only at its old indentation. */
function keepsIndent({ written, text, position }: Found): boolean {
  return !(written?.raw ?? text).includes("\n") || written?.indent === position.indent;
}

/** Outside any structure that parses: prose, or a fragment of the file that it was cut from. */
function looseEdit(mark: Found, text: string): Edit {
  const { start, end, written, position } = mark;
  const quote = written?.styles[0]?.match(/["']$/)?.[0];
  const line = text.slice(start - Math.min(position.column, QUOTE_REACH), start);
  const isAsWritten = quote
    ? line.replace(/\\./g, "").split(quote).length % 2 === 0
    : position.indent > 0 && keepsIndent(mark);
  return isInPlace(mark) || isAsWritten ? rawEdit(mark) : [start, end, mark.text];
}

function scalarEdits(scalar: Scalar, marks: Found[], text: string, restored: () => string): Edit[] {
  const { value, quoted, written } = scalar;
  const style = styleOf(scalar, text);
  const isNested = quoted && parseStructure(whole(value.text)) !== undefined;
  const fits = (mark: Found): boolean => {
    const [outer, inner] = mark.written?.styles ?? [];
    if (isInPlace(mark) && (outer === style || !isYaml(outer))) return true;
    if (outer === PROSE) return style !== 'json"';
    return outer === style && keepsIndent(mark) && (!quoted || isNested === (inner !== undefined));
  };
  if (marks.every(fits)) return marks.map(rawEdit);

  if (/[|>]$/.test(style)) {
    // In a folded block, one line break alone would read as a space.
    const indented = ({ text: inserted, position }: Found): string =>
      inserted.replace(/\n+/g, (breaks) => breaks + (style.endsWith(">") ? "\n" : "") + " ".repeat(position.indent));
    return marks.map((mark) => [mark.start, mark.end, indented(mark)]);
  }
  const isSafe = ({ text: inserted }: Found): boolean =>
    quoted ? !/["'\\\p{Cc}]/u.test(inserted) : !UNSAFE_WHEN_BARE.test(inserted);
  if (marks.every(isSafe)) return marks.map((mark) => [mark.start, mark.end, mark.text]);
  // A JSON string is a string in YAML and Python too.
  const margin = quoted ? 1 : 0;
  const [start, end] = written ?? [value.startOf(0) - margin, value.endOf(value.text.length) + margin];
  return [[start, end, JSON.stringify(restored())]];
}
