import type { Span } from "umbra-guard";
import { el } from "./element.js";

/** A result as text, with its flagged spans marked. */
export function markedResult(result: unknown, spans: Span[], path: (string | number)[] = []): (Node | string)[] {
  if (typeof result === "object" && result !== null) {
    return Object.entries(result).flatMap(([key, value]) =>
      Array.isArray(result)
        ? [...markedResult(value, spans, [...path, Number(key)]), "\n"]
        : [`${key}: `, ...markedResult(value, spans, [...path, key]), "\n"],
    );
  }
  const text = String(result);
  const here = spans.filter((span) => JSON.stringify(span.path ?? []) === JSON.stringify(path));
  const parts: (Node | string)[] = [];
  let at = 0;
  for (const { start, end } of here.sort((a, b) => a.start - b.start)) {
    parts.push(abridged(text.slice(at, start)), el("mark", {}, text.slice(Math.max(at, start), end)));
    at = Math.max(at, end);
  }
  return [...parts, abridged(text.slice(at))];
}

function abridged(text: string, half = 10_000): string {
  return text.length > 2 * half ? `${text.slice(0, half)} […] ${text.slice(-half)}` : text;
}
