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
): MarkedResult {
  const draft = new ReferenceDraft(references);
  const cut = new Map<string, string>();
  const markFor = (content: Cut): string => {
    const mark = draft.markFor("cut", { ...content, ...from });
    cut.set(mark, content.text);
    return mark;
  };
  const clean = cutSpans(result, [...spans, ...liveMarksIn(result, references)], {
    text: (text, ranges) => markText(text, ranges, markFor),
    key: (key) => markFor({ text: key }),
  });
  draft.keepAsText(result);
  if (clean !== result) draft.keepAsText(clean);
  return { clean, cut, entries: draft.entries };
}

/** A mark that arrives in a result is only text, so it is cut like any other, and comes back as itself. */
function liveMarksIn(result: unknown, references: References): Place[] {
  const places: Place[] = [];
  forEachString(result, (text, path, isKey) => {
    for (const { 0: mark, index } of text.matchAll(MARKS)) {
      const [start, end] = isKey ? [0, 0] : [index, index + mark.length];
      if (references.has(mark)) places.push({ path: [...path], start, end });
    }
  });
  return places;
}
