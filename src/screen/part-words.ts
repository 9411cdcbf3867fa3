/** Evenly spaced letters, once joined, are one long word. This finds the words in it again. */

import { WORDS } from "./prefilter/prefilter.js";

const COMMON_WORDS = 5000;
const LONGEST_WORD = 14;
/** A letter of no known word costs as much as a rare word does. */
const UNKNOWN_LETTER = 9;
const MOST_UNKNOWN = 0.25;
const SHORTEST_MEAN_WORD = 3;

/** Every start of a common word, with the word's cost if it is a whole one. */
let starts: Map<string, number> | undefined;

function startsOfWords(): Map<string, number> {
  const found = new Map<string, number>();
  for (const [rank, word] of WORDS.slice(0, COMMON_WORDS).entries()) {
    // Rare short words are abbreviations, into which any noise could be parted.
    if (!/^(?:[ai]|[a-z]{2,})$/.test(word) || (word.length <= 3 && rank >= 300 * word.length)) continue;
    for (let end = 1; end < word.length; end += 1) {
      if (!found.has(word.slice(0, end))) found.set(word.slice(0, end), Infinity);
    }
    found.set(word, Math.log(rank + 20));
  }
  return found;
}

/** The likeliest parting of a run of letters, or the run itself if it is not made of words. */
export function partWords(run: string): string {
  starts ??= startsOfWords();
  const letters = run.toLowerCase();
  const costs = new Float64Array(letters.length + 1).fill(Infinity, 1);
  // The length of the word that ends at each place, or 0 for an unknown letter.
  const lengths = new Uint8Array(letters.length + 1);
  const offer = (start: number, length: number, cost: number) => {
    const [end, total] = [start + Math.max(length, 1), (costs[start] ?? 0) + cost];
    if (total >= (costs[end] ?? 0)) return;
    costs[end] = total;
    lengths[end] = length;
  };
  for (let start = 0; start < letters.length; start += 1) {
    offer(start, 0, UNKNOWN_LETTER);
    for (let length = 1; length <= Math.min(LONGEST_WORD, letters.length - start); length += 1) {
      const cost = starts.get(letters.slice(start, start + length));
      if (cost === undefined) break;
      offer(start, length, cost);
    }
  }

  const pieces: string[] = [];
  let unknown = 0;
  for (let end = letters.length; end > 0; end -= lengths[end] || 1) {
    const length = lengths[end] ?? 0;
    if (length === 0) unknown += 1;
    pieces.push(length === 0 ? letters.charAt(end - 1) : ` ${letters.slice(end - length, end)} `);
  }
  const words = pieces.reverse().join("").trim().split(/ +/);
  const isLanguage = unknown <= run.length * MOST_UNKNOWN && run.length >= words.length * SHORTEST_MEAN_WORD;
  return isLanguage && words.length > 2 ? words.join(" ") : run;
}
