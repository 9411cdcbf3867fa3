import { matchAt } from "./excerpt.js";

export const LONGEST_PASSAGE = 400;

/** Scripts in which an address is written with no space around it: Thai to Myanmar, Khmer, Chinese, Japanese, Korean. */
export const UNSPACED = String.raw`\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7af`;

const ADDRESS_AT_END = new RegExp(`(?<=[${UNSPACED}])[^${UNSPACED}]+$`);
const BOUNDARY = /[\n\u2028\u2029]|[.!?]["'\u201d\u2019)\]]{0,2}(?=[ \t\xa0])|[\u3002\u0964]|[!?](?=[\u3040-\u9fff])/g;
const ABBREVIATION = /(?:^|[\s(.])(?:\p{L}|Mrs?|Ms|Dr|Prof|St|Jr|Sr|No|vs|Fig|approx)$|^\s*\d{1,3}$/u;
const LOWER_CASE_NEXT = /\s{1,8}\p{Ll}/uy;
const WRAPPED_FROM = /[\p{L}\p{N},][ \r]{0,2}$/u;
const WRAPPED_TO = /[ \t]{0,16}\p{Ll}[\p{Ll}'\u2019]{0,24}[,.]?(?:\s|$)/uy;
const BLANK_LINE = /[ \t\r]{0,80}\n/y;
const PLAIN_WORD = /^["'(\u201c]?\p{L}[\p{Ll}\p{Lo}\p{M}'\u2019]*[.,:;!?"')\u201d]{0,2}$|^\p{Lu}+[.,:!?]?$/u;

/** Calls `visit` with each sentence or line. A wrapped line is joined to the one before it. */
export function splitSentences(
  text: string,
  visit: (start: number, end: number, endsParagraph: boolean) => void,
): void {
  let start = 0;
  const cut = (end: number, endsParagraph: boolean) => {
    while (end - start > LONGEST_PASSAGE) {
      const middle = splitPoint(text, start, end);
      visit(start, middle, false);
      start = middle;
    }
    visit(start, end, endsParagraph);
    start = end;
  };
  for (let match = matchAt(BOUNDARY, text, 0); match; ) {
    const { 0: mark, index } = match;
    const end = index + mark.length;
    const before = text.slice(Math.max(start, index - 8), index);
    if (mark === "\n") {
      if (matchAt(BLANK_LINE, text, end)) cut(end, true);
      else if (!WRAPPED_FROM.test(before) || !matchAt(WRAPPED_TO, text, end)) cut(end, false);
    } else if (!mark.startsWith(".") || !(ABBREVIATION.test(before) || matchAt(LOWER_CASE_NEXT, text, end))) {
      cut(end, mark === "\u2029");
    }
    match = matchAt(BOUNDARY, text, end);
  }
  cut(text.length, false);
}

/** Between clauses if possible, else between words, so that a long link stays whole. */
function splitPoint(text: string, start: number, end: number): number {
  const from = start + LONGEST_PASSAGE / 2;
  const window = text.slice(from, start + LONGEST_PASSAGE);
  for (const mark of [". ", "; ", ", ", " "]) {
    const at = window.lastIndexOf(mark);
    if (at >= 0) return from + at + mark.length;
  }
  const limit = start + LONGEST_PASSAGE;
  const ahead = text.slice(limit, Math.min(end, limit + LONGEST_PASSAGE));
  const space = ahead.search(/\s/);
  if (space >= 0) return limit + space;
  if (ahead.length < LONGEST_PASSAGE) return end;
  const address = window.search(ADDRESS_AT_END);
  if (address >= 0) return from + address;
  return /[\udc00-\udfff]/.test(text.charAt(limit)) ? limit - 1 : limit;
}

/** Tells language from code, class lists and noise. A long enough run of words counts, however it is padded. */
export function readsAsSentence(text: string, fewestWords = 4): boolean {
  if (/[\u3040-\u9fff\u0e00-\u0e7f]{8}/.test(text)) return true;
  let words = 0;
  let plain = 0;
  let run = 0;
  for (const [word] of text.matchAll(/\S+/g)) {
    words++;
    run = word.length < 30 && PLAIN_WORD.test(word) ? run + 1 : 0;
    if (run > fewestWords) return true;
    if (run > 0) plain++;
  }
  return words >= fewestWords && plain >= fewestWords - 1 && plain >= words * 0.6;
}
