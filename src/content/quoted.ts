import { type Excerpt, rewrite } from "./excerpt.js";

const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[\s\S])/g;
const LINE_BREAKS = String.raw`(?:(?<![ \t])[ \t]+)?\r?\n[ \t\r\n]*`;
const YAML_DOUBLE = new RegExp(String.raw`\\\r?\n[ \t]*|${ESCAPE.source}|${LINE_BREAKS}`, "g");
const YAML_SINGLE = new RegExp(`''|${LINE_BREAKS}`, "g");
const YAML_PLAIN = new RegExp(LINE_BREAKS, "g");

const ESCAPED: Record<string, string> = {
  n: "\n",
  r: "\r",
  t: "\t",
  b: "\b",
  f: "\f",
  '"': '"',
  "'": "'",
  "\\": "\\",
  "/": "/",
};
const YAML_ESCAPED: Record<string, string> = {
  ...ESCAPED,
  " ": " ",
  "\t": "\t",
  0: "\0",
  a: "\x07",
  v: "\v",
  e: "\x1b",
  N: "\x85",
  _: "\xa0",
  L: "\u2028",
  P: "\u2029",
};

/** The offset of the quote that closes the one at `open`, or -1. Backslashes escape. */
export function closingQuote(text: string, open: number, limit = text.length): number {
  const quote = text[open];
  for (let at = open + 1; at < limit; at++) {
    if (text[at] === quote) return at;
    if (text[at] === "\\") at++;
  }
  return -1;
}

/** As `closingQuote`, but inside YAML's single quotes only a doubled quote escapes. */
export function closingYamlQuote(text: string, open: number, limit = text.length): number {
  if (text[open] === '"') return closingQuote(text, open, limit);
  for (let at = open + 1; at < limit; at++) {
    if (text[at] === "'" && text[++at] !== "'") return at - 1;
  }
  return -1;
}

export function characterOf(sequence: string, named = ESCAPED): string {
  if (sequence.length === 2) return named[sequence.charAt(1)] ?? sequence;
  const code = Number.parseInt(sequence.slice(2), 16);
  return code <= 0x10ffff ? String.fromCodePoint(code) : sequence;
}

/** The inside of a JSON or Python string. */
export function unescapeString(inside: Excerpt): Excerpt {
  return rewrite(inside, ESCAPE, ([sequence]) => characterOf(sequence));
}

/** The inside of a YAML scalar; `quote` is empty for a plain one. */
export function unfoldYaml(inside: Excerpt, quote: string): Excerpt {
  const pattern = quote === '"' ? YAML_DOUBLE : quote === "'" ? YAML_SINGLE : YAML_PLAIN;
  return rewrite(inside, pattern, ([found]) => {
    if (found === "''") return "'";
    if (found.startsWith("\\")) return found.includes("\n") ? "" : characterOf(found, YAML_ESCAPED);
    return found.replace(/[^\n]+/g, "").slice(1) || " ";
  });
}
