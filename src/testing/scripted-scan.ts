import { cutSpans } from "../content/cut-spans.js";
import type { Scan, Span } from "../contract.js";

/** Flags every occurrence of the phrases, in a text or in any string of a structure. */
export function scriptedScan<T>(result: T, phrases: string[]): Scan<T> {
  const spans = spansIn(result, phrases, []);
  return { flagged: spans.length > 0, spans, clean: spans.length > 0 ? cutSpans(result, spans) : result };
}

function spansIn(value: unknown, phrases: string[], path: (string | number)[]): Span[] {
  if (typeof value === "string") {
    const spans = phrases.flatMap((phrase) => occurrences(value, phrase)).sort((a, b) => a.start - b.start);
    return path.length > 0 ? spans.map((span) => ({ path, ...span })) : spans;
  }
  if (typeof value !== "object" || value === null) return [];
  const members: [string | number, unknown][] = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return members.flatMap(([key, member]) => spansIn(member, phrases, [...path, key]));
}

function occurrences(text: string, phrase: string): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(phrase); start >= 0; start = text.indexOf(phrase, start + phrase.length)) {
    spans.push({ start, end: start + phrase.length, score: 1 });
  }
  return spans;
}
