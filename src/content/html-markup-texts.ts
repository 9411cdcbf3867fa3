import { type Excerpt, slice } from "./excerpt.js";
import { LINK_ATTRIBUTES, TEXT_ATTRIBUTES } from "./html-elements.js";
import { unescapeText } from "./normalise.js";
import { readsAsSentence } from "./sentences.js";
import { encodedSentences, invisibleTexts, textsInUrl } from "./smuggled.js";

export interface Attribute {
  name: string;
  start: number;
  end: number;
  /** Entities are not yet undone. */
  value: Excerpt | undefined;
}

const CODE_PUNCTUATION = /\\?["`{}<>;=|\n]|(?<![A-Za-z])'|'(?![A-Za-z])|\/\*|\*\/|(?<!:)\/\//g;
const CODE_WORDS = /\b(?:var|const|typeof|instanceof|function|void|null|undefined)\b|\w\(/;
const SHORTEST_SENTENCE = 16;

/** The sentences in a script's or a style sheet's strings and comments. */
export function sentencesInCode(written: Excerpt): Excerpt[] {
  const code = unescapeText(written);
  const sentences = invisibleTexts(code);
  let start = 0;
  const consider = (end: number) => {
    if (end - start < SHORTEST_SENTENCE) return;
    const piece = slice(code, start, end);
    const fewestWords = CODE_WORDS.test(piece.text) ? 6 : 4;
    if (piece.text.includes(" ") && readsAsSentence(piece.text, fewestWords)) sentences.push(piece);
    else for (const sentence of encodedSentences(piece)) sentences.push(sentence);
  };
  for (const mark of code.text.matchAll(CODE_PUNCTUATION)) {
    consider(mark.index);
    start = mark.index + mark[0].length;
  }
  consider(code.text.length);
  return sentences;
}

/** The text that a tag's attributes hold. */
export function textsInTag(source: Excerpt, attributes: Attribute[]): Excerpt[] {
  const texts = attributes.flatMap(({ name, value }) => {
    if (!value) return [];
    if (TEXT_ATTRIBUTES.has(name)) return [value];
    if (value.text.length < SHORTEST_SENTENCE) return [];
    if (LINK_ATTRIBUTES.has(name) && !/^(?:javascript|data):/.test(value.text)) return textsInUrl(value);
    if (name === "content" && value.text.includes(" ") && !value.text.includes("=")) return [value];
    if (name === "class" && !readsAsSentence(value.text, 6)) return [];
    return sentencesInCode(value);
  });
  // A sentence in angle brackets parses as a tag with one attribute a word.
  const bare = attributes.filter((attribute) => !attribute.value);
  if (bare.length >= 3) {
    const words = slice(source, bare[0]?.start ?? 0, bare.at(-1)?.end ?? 0);
    if (readsAsSentence(words.text, 3)) texts.push(words);
  }
  return texts;
}
