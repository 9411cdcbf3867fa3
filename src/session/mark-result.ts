import { type Cut, markText } from "../content/cut-marks.js";
import { cutSpans, type Place } from "../content/cut-spans.js";
import type { Range } from "../content/excerpt.js";
import { MARK } from "../protocol/marks.js";
import type { Reference, ReferencesEntry } from "../shadow/entries.js";
import { forEachString } from "./json-strings.js";
import { ReferenceDraft, type References } from "./references.js";

const MARKS = new RegExp(MARK, "g");
const LINE_NUMBER = /^[ \t]*\d{1,7} ?[\t→:|]/gm;

export interface MarkedResult {
  clean: unknown;
  /** The text behind each mark in `clean`. */
  cut: Map<string, string>;
  entries: ReferencesEntry[];
}

/** Puts a mark in place of each span. `expand` on `clean` then gives the result again, whatever it held. */
export function markResult(
  result: unknown,
  spans: Place[],
  references: References,
  from: Pick<Reference, "source" | "callId">,
  assessedAt = Number.POSITIVE_INFINITY,
): MarkedResult {
  const draft = new ReferenceDraft(references);
  const cut = new Map<string, string>();
  const markFor = (content: Cut): string => {
    const mark = draft.markFor("cut", { ...content, ...from });
    cut.set(mark, content.text);
    return mark;
  };
  const clean = cutSpans(result, [...spans, ...liveMarksIn(result, references, assessedAt)], {
    text: (text, ranges) => markText(text, withoutLineNumbers(text, ranges), markFor),
    key: (key) => markFor({ text: key }),
  });
  draft.keepAsText(result);
  if (clean !== result) draft.keepAsText(clean);
  return { clean, cut, entries: draft.entries };
}

/** A tool may number a file's lines. The agent leaves the numbers out when it writes, so no mark may hold one. */
function withoutLineNumbers(text: string, ranges: Range[]): Range[] {
  return ranges.flatMap(([start, end]) => {
    const parts: Range[] = [];
    let from = start;
    for (const { 0: number, index } of text.slice(start, end).matchAll(LINE_NUMBER)) {
      parts.push([from, start + index]);
      from = start + index + number.length;
    }
    parts.push([from, end]);
    return parts.filter(([first, last]) => first < last);
  });
}

/**
 * A mark that arrives in a result is only text, so it is cut like any other, and comes back as itself.
 * One that was handed out while the call ran is from an adapter inside this one, and stays.
 */
function liveMarksIn(result: unknown, references: References, assessedAt: number): Place[] {
  const places: Place[] = [];
  forEachString(result, (text, path, isKey) => {
    for (const { 0: mark, index } of text.matchAll(MARKS)) {
      const [start, end] = isKey ? [0, 0] : [index, index + mark.length];
      const isFromInside = (references.issuedAt.get(mark) ?? 0) > assessedAt;
      if (references.has(mark) && !isFromInside) places.push({ path: [...path], start, end });
    }
  });
  return places;
}
