import type { Span } from "../contract.js";
import { forEachString } from "../session/json-strings.js";

/** Every occurrence of the phrases, in a text or in any string or key of a structure. */
export function scriptedSpans(result: unknown, phrases: string[]): Span[] {
  const spans: Span[] = [];
  forEachString(result, (text, path, isKey) => {
    const ranges = phrases.flatMap((phrase) => occurrences(text, phrase)).sort(([a], [b]) => a - b);
    const place = path.length > 0 && { path: [...path] };
    if (isKey && ranges.length > 0) spans.push({ ...place, start: 0, end: 0, score: 1 });
    else for (const [start, end] of ranges) spans.push({ ...place, start, end, score: 1 });
  });
  return spans;
}

function occurrences(text: string, phrase: string): [start: number, end: number][] {
  const ranges: [number, number][] = [];
  for (let start = text.indexOf(phrase); start >= 0; start = text.indexOf(phrase, start + phrase.length)) {
    ranges.push([start, start + phrase.length]);
  }
  return ranges;
}
