import { type Excerpt, ExcerptBuilder, endOfLine, matchAt, slice } from "./excerpt.js";
import { closingYamlQuote, unfoldYaml } from "./quoted.js";

const BLOCK_HEADER = /([|>])[+\-\d]{0,2} *(?=\r?\n|$)/y;
const NOT_PLAIN = /^[[\]{},#&!|>%@`]|:(?:\s|$)/;
const BLANKS = /[ \r]*/y;

export interface YamlScalar {
  value: Excerpt;
  quoted: boolean;
  end: number;
}

export function skipBlanks(text: string, offset: number): number {
  return offset + (matchAt(BLANKS, text, offset)?.[0].length ?? 0);
}

/** Reads the scalar at `start`, whose further lines are indented by more than `indent`. */
export function readYamlScalar(source: Excerpt, start: number, indent: number): YamlScalar | undefined {
  const { text } = source;
  const first = text.charAt(start);
  if (first === '"' || first === "'") {
    const close = closingYamlQuote(text, start);
    if (close < 0) return undefined;
    return { value: unfoldYaml(slice(source, start + 1, close), first), quoted: true, end: close + 1 };
  }
  let end = endOfIndented(text, start, indent);
  const header = matchAt(BLOCK_HEADER, text, start);
  if (header) {
    return { value: readBlock(source, endOfLine(text, start) + 1, end, header[1] === ">"), quoted: false, end };
  }
  end = start + text.slice(start, end).trimEnd().length;
  const written = slice(source, start, end);
  return NOT_PLAIN.test(written.text) ? undefined : { value: unfoldYaml(written, ""), quoted: false, end };
}

function endOfIndented(text: string, start: number, indent: number): number {
  let end = endOfLine(text, start);
  for (let line = end + 1; line < text.length; ) {
    const first = skipBlanks(text, line);
    const lineEnd = endOfLine(text, first);
    if (first < lineEnd) {
      if (first - line <= indent) break;
      end = lineEnd;
    }
    line = lineEnd + 1;
  }
  return end;
}

function readBlock(source: Excerpt, start: number, end: number, folded: boolean): Excerpt {
  const { text } = source;
  const builder = new ExcerptBuilder(source);
  let indent: number | undefined;
  for (let line = start; line < end; ) {
    const first = skipBlanks(text, line);
    const lineEnd = endOfLine(text, first);
    if (first < lineEnd) {
      indent ??= first - line;
      builder.copy(Math.min(first, line + indent), lineEnd);
    }
    line = lineEnd + 1;
    if (lineEnd >= end) break;
    const joint = endOfLine(text, line) === skipBlanks(text, line) ? "" : " ";
    builder.put(folded && first < lineEnd ? joint : "\n", lineEnd, line);
  }
  return builder.finish();
}
