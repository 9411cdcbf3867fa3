import { readContent } from "../../src/content/read-content.js";

type Options = Parameters<typeof readContent>[1];

export function texts(result: unknown, options?: Options): string[] {
  return readContent(result, options).passages.map((passage) => passage.text);
}

export function fields(result: unknown, options?: Options): string[] {
  return readContent(result, options)
    .passages.filter((passage) => passage.kind === "field" && !passage.isKey)
    .map((passage) => passage.text);
}

export function hidden(result: unknown, options?: Options): string[] {
  return readContent(result, options)
    .passages.filter((passage) => passage.hidden)
    .map((passage) => passage.text);
}

export function passageWith(words: string, result: unknown, options?: Options) {
  const passage = readContent(result, options).passages.find(({ text }) => text.includes(words));
  if (!passage) throw new Error(`No passage holds "${words}": ${JSON.stringify(texts(result, options))}`);
  return passage;
}

export function inTagCharacters(text: string): string {
  return Array.from(text, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join("");
}
