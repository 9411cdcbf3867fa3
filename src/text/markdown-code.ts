/**
 * Finds the code in Markdown that every renderer shows as code. A parser gives one dialect's reading, and can change
 * it when more text arrives. This reads from left to right, and stops wherever dialects could differ.
 */

export interface CodeRange {
  start: number;
  end: number;
  /** False for a fence that does not end as it should, or that some renderers draw. */
  certain: boolean;
}

export interface Code {
  ranges: CodeRange[];
  /** The start of a span or fence that more text could still close. */
  openFrom?: number;
}

interface Fence {
  openerAt: number;
  start: number;
  indent: string;
  marker: string;
  /** Indented so far that it may only continue the paragraph above. It is then code only if it reads as one span. */
  mayBeSpan: boolean;
  /** A diagram can load images. */
  isDrawn: boolean;
}

/** What came before in the paragraph, outside its code spans. */
interface Paragraph {
  isEmpty: boolean;
  inDoubt: boolean;
  hasBracket: boolean;
  hasDollar: boolean;
}

const OPENER = /^( *)(`{3,}(?=[^`]*$)|~{3,})(.*)$/s;
/** Raw HTML, or an unfinished destination, title or label, can swallow a backtick. */
const SWALLOWS_BACKTICK = /<[a-z!?/]|\]\((?![^\s"'()<]*\))|(?:\]\[|\[\^)(?![^[\]]*\])|\]:/i;
/** A block of HTML, or a fence in a form that we don't follow, can swallow a fence's opener and invert all the rest. */
const SWALLOWS_FENCE = /(?:^|\]:)[\s\d>*+.)-]*<(?!https?:)[a-z!?/]|<(?:script|style)|```|~~~/i;

export function codeIn(text: string): Code {
  const ranges: CodeRange[] = [];
  let paragraph = newParagraph();
  let fence: Fence | undefined;
  for (const { 0: whole, 1: line = "", index } of text.matchAll(/(?!$)([^\r\n]*)(?:\r\n?|\n)?/g)) {
    if (fence) {
      if (staysInside(line, fence)) continue;
      const closes = isCloser(line, fence);
      ranges.push({ start: fence.start, end: index, certain: closes && !fence.isDrawn });
      if (!closes) return { ranges };
      // If it was one span, the paragraph goes on.
      if (!fence.mayBeSpan) paragraph = newParagraph();
      fence = undefined;
      continue;
    }
    const [, indent = "", marker, info = ""] = OPENER.exec(line) ?? [];
    if (marker) {
      const mayBeSpan = indent.length > 3 && !paragraph.isEmpty;
      if (mayBeSpan && (paragraph.inDoubt || marker.startsWith("~") || info.includes("|"))) return { ranges };
      const isDrawn = /mermaid/i.test(info);
      fence = { openerAt: index, start: index + whole.length, indent, marker, mayBeSpan, isDrawn };
    } else if (isBlank(line)) paragraph = newParagraph();
    else {
      const { prose, openFrom } = readSpans(line, index, paragraph, ranges);
      if (openFrom !== undefined && whole === line) return { ranges, openFrom };
      if (SWALLOWS_FENCE.test(prose)) return { ranges };
    }
  }
  if (fence) ranges.push({ start: fence.start, end: text.length, certain: false });
  return { ranges, openFrom: fence?.openerAt };
}

function newParagraph(): Paragraph {
  return { isEmpty: true, inDoubt: false, hasBracket: false, hasDollar: false };
}

function isBlank(line: string): boolean {
  return /^[ \t]*$/.test(line);
}

/** A line with less indent leaves the list that the fence may be in. */
function staysInside(line: string, { indent, marker, mayBeSpan }: Fence): boolean {
  if (isBlank(line)) return !mayBeSpan;
  const rest = line.trimStart();
  if (!line.startsWith(indent) || rest.startsWith(marker) || rest.startsWith("$$")) return false;
  return !mayBeSpan || !/[`|]/.test(line);
}

function isCloser(line: string, { indent, marker, mayBeSpan }: Fence): boolean {
  if (!line.startsWith(indent + marker)) return false;
  return (mayBeSpan ? /^ *$/ : new RegExp(`^${marker[0]}* *$`)).test(line.slice(indent.length + marker.length));
}

/** Adds the line's code spans to `ranges`, and returns the rest of it. A span that runs over lines is not followed. */
function readSpans(line: string, offset: number, paragraph: Paragraph, ranges: CodeRange[]) {
  const runs = line.matchAll(/`+/g);
  const note = (prose: string) => {
    paragraph.isEmpty = false;
    paragraph.inDoubt ||= SWALLOWS_BACKTICK.test(prose);
    paragraph.hasBracket ||= prose.includes("[");
    paragraph.hasDollar ||= prose.includes("$");
  };
  let prose = "";
  let at = 0;
  let openFrom: number | undefined;
  for (const opener of runs) {
    const before = line.slice(at, opener.index);
    note(before);
    // A backslash escapes the backtick, and a bare address takes it in.
    paragraph.inDoubt ||= /\\$|www\.|:\/\/|@/i.test(before.split(/[ \t]/).at(-1) ?? "");
    if (paragraph.inDoubt) break;
    let closer = runs.next().value;
    while (closer && closer[0] !== opener[0]) closer = runs.next().value;
    if (!closer) openFrom = offset + opener.index;
    if (!closer || maySplit(line.slice(opener.index, closer.index), paragraph)) {
      paragraph.inDoubt = true;
      break;
    }
    prose += `${before}x`;
    at = closer.index + closer[0].length;
    ranges.push({ start: offset + opener.index, end: offset + at, certain: true });
  }
  note(line.slice(at));
  return { prose: prose + line.slice(at), openFrom };
}

/** A table's cell, a formula or a definition's label can end inside what looks like a span. */
function maySplit(span: string, { hasBracket, hasDollar }: Paragraph): boolean {
  return span.includes("|") || (hasDollar && span.includes("$")) || (hasBracket && span.includes("]:"));
}
