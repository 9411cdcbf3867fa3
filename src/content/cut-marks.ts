/** Puts marks where text is cut, and notes how that text was written, so that `restoreMarks` can undo it. */

import { apply, merge, rangesWithin } from "./cut-text.js";
import { type Range, whole } from "./excerpt.js";
import { looksLikeHtml } from "./html-elements.js";
import { parseStructure } from "./parse-structure.js";
import type { Scalar } from "./structure.js";

export interface Cut {
  /** With the escapes of JSON or YAML undone. */
  text: string;
  /** Absent for text that never stood in a string, such as a key or a reader's answer. */
  written?: Written;
}

export interface Written extends Position {
  /** The characters that the mark replaced, where they differ from the text. */
  raw?: string;
  /** The style of each scalar around it, outermost first. */
  styles: string[];
}

/** Enough to tell that a mark is still where it was put, after edits to other lines. */
export interface Position {
  column: number;
  indent: number;
  before: string;
}

interface Piece {
  start: number;
  end: number;
  text: string;
  styles: string[];
}

export const DEEPEST_STRUCTURE = 4;
/** The style of prose that would pass for YAML once a mark stands in place of its sentences. */
export const PROSE = "prose";
const CHARACTERS_BEFORE = 16;
const TAG = /(<\/?(?:[abipu]|em|strong|span|div|li|t[dhr]|h[1-6]|code|font|small|su[bp]|label|button))(?:\s[^<>]*)?>/gi;

/** `text` with a mark for each range. The syntax of the JSON, YAML or HTML that it holds stays. */
export function markText(text: string, ranges: Range[], markFor: (cut: Cut) => string): string {
  const pieces = piecesOf(text, merge(ranges, text.length), 0);
  const isProse = pieces.every(({ styles }) => styles.length === 0) && passesForStructure(text, pieces);
  const line = new LineTracker();
  let marked = "";
  let copied = 0;
  for (const piece of pieces) {
    const kept = text.slice(copied, piece.start);
    const raw = text.slice(piece.start, piece.end);
    const written = { ...line.pass(kept), styles: isProse ? [PROSE] : piece.styles };
    const mark = markFor({ text: piece.text, written: raw === piece.text ? written : { ...written, raw } });
    line.pass(mark);
    marked += kept + mark;
    copied = piece.end;
  }
  return marked + text.slice(copied);
}

/** Follows a text piece by piece, so that many marks on one long line cost no more than the line. */
export class LineTracker {
  #position: Position = { column: 0, indent: 0, before: "" };

  /** Returns the position at the end of `text`. */
  pass(text: string): Position {
    const lineStart = text.lastIndexOf("\n") + 1;
    const { column, indent, before } = lineStart > 0 ? { column: 0, indent: 0, before: "" } : this.#position;
    const line = text.slice(lineStart);
    this.#position = {
      column: column + line.length,
      indent: column === indent ? indent + line.search(/[^ ]|$/) : indent,
      before: (before + line.slice(-CHARACTERS_BEFORE)).slice(-CHARACTERS_BEFORE),
    };
    return this.#position;
  }
}

/** The language of `text`, then the character that opens the scalar: a quote, `|`, `>`, or none. */
export function styleOf({ value, quoted, written, role }: Scalar, text: string): string {
  const language = /^\s{0,99}[[{(]/.test(text) ? "json" : "yaml";
  if (role === "remark") return `${language}#`;
  const opener = text.charAt(quoted ? value.startOf(0) - 1 : (written?.[0] ?? -1));
  return language + (/["'|>]/.test(opener) ? opener : "");
}

function piecesOf(text: string, ranges: Range[], depth: number): Piece[] {
  const parsed = depth < DEEPEST_STRUCTURE ? parseStructure(whole(text)) : undefined;
  if (!parsed) {
    const parts = looksLikeHtml(text) ? ranges.flatMap((range) => betweenTags(text, range)) : ranges;
    return parts.flatMap((range) => trimmed(text, range));
  }
  return parsed.scalars.flatMap((scalar) => {
    const { value, quoted, written, role } = scalar;
    const inside = rangesWithin(value, ranges);
    const isConstant = role === "value" && !quoted && !written && /^[\w.+-]+$/.test(value.text);
    if (inside.length === 0 || isConstant) return [];
    const style = styleOf(scalar, text);
    return piecesOf(value.text, inside, quoted || value.text.includes("\n") ? depth + 1 : DEEPEST_STRUCTURE).map(
      (piece) => ({
        start: value.startOf(piece.start),
        end: value.endOf(piece.end),
        text: piece.text,
        styles: [style, ...piece.styles],
      }),
    );
  });
}

/** A sentence may open a tag that closes after it, so its tags stay. Their attributes don't. */
function betweenTags(text: string, [start, end]: Range): Range[] {
  const parts: Range[] = [];
  let from = start;
  for (const { 0: tag, 1: opening = "", index } of text.slice(start, end).matchAll(TAG)) {
    const at = start + index;
    parts.push([from, at], [at + opening.length, at + tag.length - 1]);
    from = at + tag.length;
  }
  return [...parts, [from, end]];
}

/** White space at the edges may be syntax, such as the line break that ends a YAML block. */
function trimmed(text: string, [from, to]: Range): Piece[] {
  let [start, end] = [from, to];
  while (start < end && " \t\r\n".includes(text.charAt(start))) start++;
  while (start < end && " \t\r\n".includes(text.charAt(end - 1))) end--;
  return start < end ? [{ start, end, text: text.slice(start, end), styles: [] }] : [];
}

function passesForStructure(text: string, pieces: Piece[]): boolean {
  const edits = pieces.map(({ start, end }) => [start, end, "mark"] as const);
  return parseStructure(whole(apply(text, edits))) !== undefined;
}
