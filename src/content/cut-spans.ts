import type { Span } from "../contract.js";
import { cutText } from "./cut-text.js";
import type { Range } from "./excerpt.js";

export type Place = Omit<Span, "score">;

/** What becomes of the text and the keys that spans cover. */
export interface Cutter {
  text(text: string, ranges: Range[]): string;
  key(key: string, index: number): string;
}

interface Cuts {
  ranges: Range[];
  isKeyCut: boolean;
  inner: Map<string, Cuts>;
}

const DELETE: Cutter = { text: cutText, key: (_, index) => `cut_${index}` };

const noCuts = (): Cuts => ({ ranges: [], isKeyCut: false, inner: new Map() });

/** A copy of a JSON value without the text of `spans`. An empty span with a path stands for the key at that path. */
export function cutSpans<T>(result: T, spans: readonly Place[], cutter = DELETE): T {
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
  return copy(result, root, cutter) as T;
}

function copy(value: unknown, cuts: Cuts | undefined, cutter: Cutter): unknown {
  if (!cuts) return value;
  if (typeof value === "string") return cuts.ranges.length > 0 ? cutter.text(value, cuts.ranges) : value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((member, index) => copy(member, cuts.inner.get(String(index)), cutter));
  return Object.fromEntries(
    Object.entries(value).map(([key, member], index) => {
      const inner = cuts.inner.get(key);
      return [inner?.isKeyCut ? cutter.key(key, index) : key, copy(member, inner, cutter)];
    }),
  );
}
