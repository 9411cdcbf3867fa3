import { type Cut, markText } from "../content/cut-marks.js";
import { cutSpans, type Place } from "../content/cut-spans.js";
import { MARK } from "../protocol/marks.js";
import type { Reference, ReferencesEntry } from "../shadow/entries.js";
import { forEachString } from "./json-strings.js";
import { ReferenceDraft, type References } from "./references.js";

const MARKS = new RegExp(MARK, "g");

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
    text: (text, ranges) => markText(text, ranges, markFor),
    key: (key) => markFor({ text: key }),
  });
  draft.keepAsText(result);
  if (clean !== result) draft.keepAsText(clean);
  return { clean, cut, entries: draft.entries };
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
