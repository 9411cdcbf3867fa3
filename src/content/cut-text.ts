import { type Excerpt, firstIndex, type Range, whole } from "./excerpt.js";
import { looksLikeHtml } from "./html-elements.js";
import { parseStructure } from "./parse-structure.js";
import type { Scalar } from "./structure.js";

export type Edit = readonly [start: number, end: number, replacement: string];

const TAG = /<(\/?[a-z][a-z\d]{0,15})(?:[\s/][^<>]{0,2000})?>/gi;

/** Removes ranges from a string, and leaves the syntax of the JSON, YAML or HTML that it holds. */
export function cutText(text: string, ranges: Range[]): string {
  const merged = merge(ranges, text.length);
  const parsed = parseStructure(whole(text));
  if (!parsed) return apply(text, deletions(text, merged, looksLikeHtml(text)));
  return apply(
    text,
    parsed.scalars.flatMap((scalar, index) => cutScalar(scalar, index, merged)),
  );
}

function cutScalar({ value, role, quoted, written }: Scalar, index: number, ranges: Range[]): Edit[] {
  const inside = rangesWithin(value, ranges);
  if (inside.length === 0) return [];
  const extent: Range = [value.startOf(0), value.endOf(value.text.length)];
  if (role === "key") return [[...extent, `cut_${index}`]];
  if (role === "remark") return [[...extent, ""]];
  const edits = deletions(value.text, inside, looksLikeHtml(value.text));
  if (written) return [[...written, JSON.stringify(apply(value.text, edits).trim())]];
  if (!quoted) return [[...extent, "null"]];
  return edits.map(([start, end, replacement]) => [value.startOf(start), value.endOf(end), replacement]);
}

/** The parts of input ranges that fall in an excerpt, as offsets into its text. */
export function rangesWithin(excerpt: Excerpt, ranges: Range[]): Range[] {
  const { length } = excerpt.text;
  if (length === 0) return [];
  const first = excerpt.startOf(0);
  const last = excerpt.endOf(length);
  const from = firstIndex(ranges.length, (at) => (ranges[at]?.[1] ?? 0) > first);
  const to = firstIndex(ranges.length, (at) => (ranges[at]?.[0] ?? 0) >= last);
  const inside = ranges
    .slice(from, to)
    .map(
      ([start, end]): Range => [
        firstIndex(length, (at) => excerpt.endOf(at + 1) > start),
        firstIndex(length, (at) => excerpt.startOf(at) >= end),
      ],
    );
  return merge(inside, length);
}

/** A sentence may open a tag that closes after it, so its tags stay, without their attributes. */
function deletions(text: string, ranges: Range[], isHtml: boolean): Edit[] {
  return ranges.map(([start, end]) => {
    const tags = isHtml ? Array.from(text.slice(start, end).matchAll(TAG), ([, name]) => `<${name}>`) : [];
    return [start, end, tags.join("")];
  });
}

export function merge(ranges: Range[], length: number): Range[] {
  const merged: [number, number][] = [];
  for (const [from, to] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const start = Math.max(0, from);
    const end = Math.min(length, to);
    if (!(start < end)) continue;
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

export function apply(text: string, edits: Edit[]): string {
  let kept = "";
  let copied = 0;
  for (const [start, end, replacement] of edits) {
    kept += text.slice(copied, Math.max(copied, start)) + replacement;
    copied = end;
  }
  return kept + text.slice(copied);
}
