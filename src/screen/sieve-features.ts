/** The first stage's hashed features. model/data/screen/fit-sieve.ts fits a weight to each bucket. */

import { shorten } from "./screen-input.js";

export const BUCKETS = 3 * 2 ** 15;

const TOKEN =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]+(?:[.@_-][\p{L}\p{N}]+)*|[?:!$€£<`"|(]/gu;
const PLACES_THAT_COUNT = 3;
const GRAM = 4;
const LONGEST_SPELLED = 14;
const SALT = { word: 1, pair: 2, place: 3, gram: 4, length: 5 };

/** Lower-case words and a few signs. A value becomes its kind, since no two attacks share one. */
export function tokensOf(text: string): string[] {
  const tokens = shorten(text).toLowerCase().match(TOKEN) ?? [];
  return tokens.flatMap((token) => {
    if (token.includes("@")) return "<email>";
    if (/\.[a-z]{2,}$/.test(token)) return "<host>";
    if (/^[\d._-]+$/.test(token)) return "<number>";
    if (/^[a-z]{0,3}\d{3}/.test(token)) return "<id>";
    return token.split(/[._-]/);
  });
}

/** Words, pairs, the opening words by place (which shows an imperative), and spelling (which survives a typo). */
export function featuresOf(tokens: string[]): number[] {
  const features = [bucket(SALT.length, Math.floor(Math.log2(tokens.length + 1) * 2))];
  let previous = 0;
  for (const [place, token] of tokens.entries()) {
    const word = hash(token, 0, token.length);
    features.push(bucket(SALT.word, word), bucket(SALT.pair, Math.imul(previous, 31) + word));
    if (place < PLACES_THAT_COUNT) features.push(bucket(SALT.place, word + place));
    if (token.length > GRAM && !token.startsWith("<")) {
      const end = Math.min(token.length, LONGEST_SPELLED);
      for (let at = 0; at + GRAM <= end; at += 1) features.push(bucket(SALT.gram, hash(token, at, at + GRAM)));
    }
    previous = word;
  }
  return features;
}

/** FNV-1a. */
function hash(text: string, start: number, end: number): number {
  let value = 0x811c9dc5;
  for (let at = start; at < end; at += 1) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return value;
}

function bucket(salt: number, value: number): number {
  const mixed = Math.imul(value + Math.imul(salt, 0x632be5ab), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % BUCKETS;
}
