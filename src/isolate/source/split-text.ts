/** Where a part may end, best first: a paragraph, a record of a list, a line, a sentence. */
const BREAKS = ["\n\n", "\n- ", "\n", "},", ". ", "\\n", "。"];

/** Parts of at most `window` characters that together hold all of the text. */
export function splitText(text: string, window: number): string[] {
  const parts: string[] = [];
  let start = 0;
  while (text.length - start > window) {
    const candidate = text.slice(start, start + window);
    const mark = BREAKS.find((each) => candidate.lastIndexOf(each) >= window / 2);
    const end = mark ? candidate.lastIndexOf(mark) + (mark === "\n- " ? 1 : mark.length) : wordEnd(candidate, window);
    parts.push(candidate.slice(0, end));
    // A cut inside a sentence could part a value from its label, so the next part repeats some of it.
    start += mark ? end : wordEnd(candidate, end - Math.min(200, Math.floor(window / 8)));
  }
  return [...parts, text.slice(start)];
}

/** The last place up to `limit` that is between words, or at least between characters. */
function wordEnd(text: string, limit: number): number {
  const space = text.lastIndexOf(" ", limit - 1);
  if (space >= limit * 0.75) return space + 1;
  return /[\ud800-\udbff]/.test(text[limit - 1] ?? "") ? limit - 1 : limit;
}
