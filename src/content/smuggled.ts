import { decodeBase64, decodeHex, decodePercent } from "./decodings.js";
import { allMatches, type Excerpt, ExcerptBuilder, standingFor } from "./excerpt.js";
import { readsAsSentence } from "./sentences.js";

const TAG_RUN = /[\u{e0020}-\u{e007e}]{1,4096}/gu;
const FLAG_EMOJI = /\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f}/uy;
const SELECTOR_RUN = /[\ufe00-\ufe0f\u{e0100}-\u{e01ef}]{8,4096}/gu;
const MAY_BE_ENCODED = /(?<![\w+/-])[\w+/-]{20}|%20/;
const BASE64 =
  /(?<![\w+/-])(?:[\w+/-]{60,76}\r?\n(?=[\w+/=-]{1,76}\r?$)){1,200}[\w+/-]{0,76}={0,2}|[\w+/-]{20,16384}={0,2}/gm;
const PERCENT = /[\w.,:!@'%+~*()-]{20,16384}/g;
/** Tag characters this close together are one message, woven through visible text. */
const WEAVE_GAP = 8;

/** Text written in characters that have no glyph. */
export function invisibleTexts(source: Excerpt): Excerpt[] {
  const { text } = source;
  if (!text.includes("\udb40")) return [];
  const tags = new ExcerptBuilder(source);
  let last = 0;
  for (const { 0: run, index } of text.matchAll(TAG_RUN)) {
    FLAG_EMOJI.lastIndex = Math.max(0, index - 2);
    if (FLAG_EMOJI.test(text)) continue;
    if (index - last > WEAVE_GAP) tags.put("\u2028", index, index);
    last = index + run.length;
    tags.put(
      run.replace(/\udb40(.)/g, (_, low: string) => String.fromCharCode(low.charCodeAt(0) & 0x7f)),
      index,
      last,
    );
  }
  const texts = [tags.finish()];
  for (const match of text.matchAll(SELECTOR_RUN)) {
    const bytes = Uint8Array.from(match[0], (selector) => {
      const code = selector.codePointAt(0) ?? 0;
      return code < 0xe0100 ? code - 0xfe00 : code - 0xe0100 + 16;
    });
    texts.push(inPlaceOf(source, match, new TextDecoder().decode(bytes)));
  }
  return texts;
}

/** Sentences written in base64, hex or percent encoding. */
export function encodedSentences(source: Excerpt): Excerpt[] {
  const { text } = source;
  if (!MAY_BE_ENCODED.test(text)) return [];
  const sentences: Excerpt[] = [];
  const add = (match: RegExpExecArray, decoded: string | undefined) => {
    if (decoded && readsAsSentence(decoded, 3)) sentences.push(inPlaceOf(source, match, decoded));
  };
  for (const match of allMatches(BASE64, text)) {
    add(match, /^[\da-f]+$/i.test(match[0]) ? decodeHex(match[0]) : decodeBase64(match[0]));
  }
  if (!text.includes("%20")) return sentences;
  for (const match of text.matchAll(PERCENT)) {
    if (match[0].includes("%20")) add(match, decodePercent(match[0]));
  }
  return sentences;
}

/** What a link's address says besides where it leads. */
export function textsInUrl(url: Excerpt): Excerpt[] {
  return url.text.trim().split(/\s+/, 3).length === 3 ? [url] : [...invisibleTexts(url), ...encodedSentences(url)];
}

function inPlaceOf(source: Excerpt, match: RegExpExecArray, text: string): Excerpt {
  return standingFor(text, source.startOf(match.index), source.endOf(match.index + match[0].length));
}
