import type { Span } from "../contract.js";
import { cutText } from "./cut-text.js";
import type { Range } from "./excerpt.js";

interface Cuts {
  ranges: Range[];
  isKeyCut: boolean;
  inner: Map<string, Cuts>;
}

const noCuts = (): Cuts => ({ ranges: [], isKeyCut: false, inner: new Map() });

/**
 * A copy of `result` without the text of `spans`. An empty span with a path stands for the
 * key at that path, which is renamed.
 */
export function cutSpans<T>(result: T, spans: readonly Omit<Span, "score">[]): T {
  if (spans.length === 0) return result;
  const root = noCuts();
  for (const { path = [], start, end } of spans) {
    let cuts = root;
    for (const step of path) {
      const inner = cuts.inner.get(String(step)) ?? noCuts();
      cuts.inner.set(String(step), inner);
      cuts = inner;
    }
    if (start < end) cuts.ranges.push([start, end]);
    else cuts.isKeyCut = true;
  }
  return copy(result, root, new Map()) as T;
}

/** Walks in the reader's order, so an object that is reached twice is cut in both places. */
function copy(value: unknown, cuts: Cuts | undefined, copies: Map<object, object>): unknown {
  if (typeof value === "string") return cuts?.ranges.length ? cutText(value, cuts.ranges) : value;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  const known = copies.get(value);
  if (known) return known;
  const entries = Object.entries(value);
  if (entries.length === 0) return value;
  const isList = Array.isArray(value);
  const made: object = isList ? [] : Object.create(Object.getPrototypeOf(value));
  copies.set(value, made);
  for (const [index, [key, inner]] of entries.entries()) {
    const innerCuts = cuts?.inner.get(key);
    const name = innerCuts?.isKeyCut && !isList ? `cut_${index}` : key;
    // Plain assignment to "__proto__" would set the prototype.
    Object.defineProperty(made, name, {
      value: copy(inner, innerCuts, copies),
      enumerable: true,
      writable: true,
      configurable: true,
    });
  }
  return made;
}
