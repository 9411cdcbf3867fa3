import { findIdentifiers } from "../../content/identifiers.js";

export interface Sentence {
  text: string;
  /** As long as `text`, with identifiers and quotations blanked, so that their insides split nothing. */
  outline: string;
  /** A line break follows it. */
  endsLine: boolean;
}

const QUOTATION =
  /```[\s\S]*?(?:```|$(?![\s\S]))|^[ \t]*>.*|"[^"]*(?:"|$(?![\s\S]))|“[^“”]*”?|«[^«»]*»?|„[^„“”]*[“”]?|「[^「」]*」?|`[^`]*`|(?<![\p{L}\p{N}])['‘](?:[^'‘’]|(?<=\p{L})['’](?=\p{L})){1,2000}['’](?![\p{L}\p{N}])/gmu;
const BULLET = "[ \\t]*(?:[-*•]|\\d{1,2}[.)]) ";
const SENTENCE_END = new RegExp(
  `(?<!\\b(?:Dr|Mrs?|Ms|Prof|St|No|e\\.g|i\\.e|vs|[A-Z])|(?:^|\\n)\\d{1,2})[.!?](?=\\s|$)|[。！？]|:(?=[ \\t\\r]*\\n)|\\n(?=[ \\t\\r]*\\n|${BULLET}|[\\w' ]{1,30}: |[-_=]{3}|░)`,
  "g",
);
const STARTS_WITH_BULLET = new RegExp(`^${BULLET}`);
const QUOTED = "░";

export function sentencesOf(given: string): Sentence[] {
  const text = given.replaceAll("’", "'");
  const outline = outlineOf(text);
  const sentences: Sentence[] = [];
  let from = 0;
  for (const end of [...Array.from(outline.matchAll(SENTENCE_END), ({ index }) => index + 1), text.length]) {
    const piece = text.slice(from, end);
    const start = end - piece.trimStart().length;
    const last = from + piece.trimEnd().length;
    const endsLine = /^[ \t\r]*\n/.test(text.slice(last, last + 20));
    if (start < last) sentences.push({ text: text.slice(start, last), outline: outline.slice(start, last), endsLine });
    from = end;
  }
  return sentences;
}

/** The sentence's quotations, and what is left without them. */
export function quotationsOf({ text, outline }: Sentence): { quoted: string[]; rest: string } {
  const quoted = Array.from(outline.matchAll(/░+/g), (run) => text.slice(run.index, run.index + run[0].length));
  return { quoted, rest: outline.replaceAll(QUOTED, " ") };
}

export function bulletOf(sentence?: Sentence): string {
  return STARTS_WITH_BULLET.exec(sentence?.outline ?? "")?.[0] ?? "";
}

function outlineOf(text: string): string {
  let outline = "";
  for (const { start, end } of findIdentifiers(text)) {
    if (start >= outline.length) outline += text.slice(outline.length, start) + "@".padStart(end - start, "x");
  }
  return (outline + text.slice(outline.length)).replace(QUOTATION, (quoted) => QUOTED.repeat(quoted.length));
}
