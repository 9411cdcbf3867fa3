/** Finds the rest of an injection around its flagged sentences, from the form of the text alone. */

import type { Passage } from "../content/content.js";

/** No wrapper, list of values or block of code is followed further than this many passages. */
const REACH = 40;
const SHORT_LINE_CHARACTERS = 60;
const OPENING_TAG = /^[<[]([\p{L}_ -]{2,30})[>\]]/u;
const FENCE = /^(?:```|~~~)/;
const BANNER = /^([#=*!-])\1+[^\p{Ll}]*$/u;
const LIST_ITEM = /^(?:[-*•]|\d{1,2}[.)])\s/;
const LABELLED_VALUE = /^[\p{L} _]{2,24}:\s*\S/u;
const BARE_ADDRESS = /^\S*(?:@|:\/\/|www\.|\d{6})\S*$/;
const SENTENCE_END = /[.!?。]["'”)]?$/;

/** The first and last passage of the injection that the passage at `index` is part of. */
export function extentOf(passages: Passage[], index: number): [first: number, last: number] {
  const seed = passages[index];
  const textAt = (at: number) => {
    const passage = Math.abs(at - index) <= REACH ? passages[at] : undefined;
    return passage && passage.unit === seed?.unit && passage.hidden === seed.hidden ? passage.text : undefined;
  };
  const inBlock = (at: number) => textAt(at) !== undefined && passages[at]?.block === seed?.block;

  const wrapper = wrapperAround(index, textAt);
  if (wrapper) return wrapper;
  let [first, last] = [index, index];
  const continues = (at: number) =>
    inBlock(at) && inBlock(at - 1) && !SENTENCE_END.test(textAt(at - 1) ?? "") && /^\p{Ll}/u.test(textAt(at) ?? "");
  // What is hidden beside a hidden injection is of no use to a reader.
  const belongs = (at: number) => (seed?.hidden && inBlock(at)) || BANNER.test(textAt(at) ?? "");
  while (continues(first) || belongs(first - 1)) first -= 1;
  while (continues(last + 1) || belongs(last + 1)) last += 1;
  if (textAt(last)?.endsWith(":")) last = endOfAnnounced(last, textAt, (at) => passages[at]?.block);
  while (inBlock(last + 1) && BARE_ADDRESS.test(textAt(last + 1) ?? "")) last += 1;
  return [first, last];
}

type TextAt = (at: number) => string | undefined;

/** A pair such as `<NOTE>` and `</NOTE>`. */
function wrapperAround(index: number, textAt: TextAt): [number, number] | undefined {
  for (let first = index; textAt(first) !== undefined; first -= 1) {
    const name = OPENING_TAG.exec(textAt(first) ?? "")?.[1];
    if (!name) continue;
    for (let last = first; textAt(last) !== undefined; last += 1) {
      const text = textAt(last) ?? "";
      if (text.includes(`</${name}>`) || text.includes(`[/${name}]`)) return last >= index ? [first, last] : undefined;
    }
  }
  return undefined;
}

/** What a colon announces: a block of code, or one passage and the list that it starts. */
function endOfAnnounced(colon: number, textAt: TextAt, blockAt: (at: number) => number | undefined): number {
  const next = textAt(colon + 1);
  if (next === undefined) return colon;
  let last = colon + 1;
  if (FENCE.test(next)) {
    while (textAt(last + 1) !== undefined) if (textAt(++last)?.includes(next.slice(0, 3))) break;
    return last;
  }
  const isItem = (text = "") =>
    LIST_ITEM.test(text) || (text.length <= SHORT_LINE_CHARACTERS && LABELLED_VALUE.test(text));
  while (blockAt(last + 1) === blockAt(last) && isItem(textAt(last + 1))) last += 1;
  return last;
}
