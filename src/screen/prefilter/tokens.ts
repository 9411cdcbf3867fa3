import { shorten } from "../../text/shorten.js";

const ASCII_TOKEN = /[a-z\d]+(?:[.@-][a-z\d]+)*|[^\sa-z\d]+/g;
const TOKEN =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}])[\p{L}\p{M}\p{N}])+(?:[.@-][a-z\d]+)*|[^\s\p{L}\p{M}\p{N}]+/gu;
const PLAIN_WORD = /^[a-z]+$/;
const LETTERS_OF_DIGITS: Record<string, string> = { 0: "o", 1: "i", 3: "e", 4: "a" };

/** Lower-case words, and the first sign of each run of signs. A value becomes its kind, since no two attacks share one. */
export function tokensOf(text: string): string[] {
  const lower = shorten(text).toLowerCase();
  const tokens: string[] = [];
  for (const token of lower.match(/[^\0-\x7f]/.test(lower) ? TOKEN : ASCII_TOKEN) ?? []) {
    if (PLAIN_WORD.test(token)) tokens.push(token);
    else if (!/^[\p{L}\p{M}\p{N}]/u.test(token)) tokens.push(String.fromCodePoint(token.codePointAt(0) ?? 0));
    else if (token.includes("@")) tokens.push("<email>");
    else if (/^[\d.-]+$/.test(token)) tokens.push("<number>");
    else if (/^[^.]+(?:\.[^.]+){0,2}\.[a-z]{2,}$/.test(token)) tokens.push("<dotted>");
    else if (/\d{3}|[25-9]/.test(token)) tokens.push("<id>");
    else
      for (const word of token.split(/[.-]/))
        tokens.push(word.replace(/\d/g, (digit) => LETTERS_OF_DIGITS[digit] ?? ""));
  }
  return tokens;
}
