import type { Passage } from "../content/content.js";

export interface Piece extends Passage {
  /** The index of the passage that it was cut from. */
  source: number;
}

/** Where a sentence starts with no ordinary break before it: after a semicolon, or a full stop with no space. */
const SEAM = /(?<=[.!?];\s?)(?=\p{L})|(?<=;\s)(?=\p{Lu}\p{Ll})|(?<=\p{Ll}{2}[.!?])(?=\p{Lu}\p{Ll}+\s)/u;

/** Parts sentences that are glued together, so that a harmless one neither dilutes an order nor is cut with it. */
export function splitRunOns(passages: Passage[]): Piece[] {
  return passages.flatMap((passage, source) => {
    const texts = passage.text.split(SEAM);
    if (texts.length === 1) return { ...passage, source };
    // Where escapes or disguises were undone, offsets inside the passage are lost: each piece stands for all of it.
    const isVerbatim = passage.end - passage.start === passage.text.length;
    let next = passage.start;
    return texts.map((written) => {
      const [text, start] = [written.trimEnd(), next];
      next += written.length;
      return { ...passage, source, text, ...(isVerbatim && { start, end: start + text.length }) };
    });
  });
}
