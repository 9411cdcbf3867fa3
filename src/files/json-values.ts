import { closingQuote } from "../content/quoted.js";
import { messageOf } from "../errors.js";
import { fileError } from "./file-error.js";
import { positionsIn } from "./lines.js";

export interface JsonValue {
  value: unknown;
  line: number;
  /** The offset of the innermost array that holds it. */
  list?: number;
}

/** Joined files leave byte-order marks between values, and old Windows tools end a file with Ctrl-Z. */
const BETWEEN_VALUES = /[\s,\cZ]*/y;

/** The objects in JSON Lines, in JSON arrays, or printed one after another. */
export function jsonValues(text: string, name: string): JsonValue[] {
  const positionOf = positionsIn(text);
  const fail = (problem: string, offset: number) => fileError(name, problem, positionOf(offset).line);
  const values: JsonValue[] = [];
  const lists: number[] = [];
  for (let at = skip(text, 0); at < text.length; at = skip(text, at)) {
    if (text[at] === "[" || (text[at] === "]" && lists.length > 0)) {
      if (text[at] === "[") lists.push(at);
      else lists.pop();
      at++;
      continue;
    }
    if (text[at] !== "{") {
      throw fail(
        `expected a JSON object, and found ${JSON.stringify(text.slice(at, at + 24).split(/[\r\n]/)[0])}.`,
        at,
      );
    }
    const end = endOfObject(text, at);
    if (end < 0) throw fail("the JSON object that starts here never ends. Is the line cut short?", at);
    try {
      values.push({ value: JSON.parse(text.slice(at, end)), line: positionOf(at).line, list: lists.at(-1) });
    } catch (error) {
      const [, cause = "", position = "0"] =
        /^(.*?)(?: in JSON at position (\d+)|, (?:\.{3})?"|$)/s.exec(messageOf(error)) ?? [];
      const hint = /token '[NI]'/.test(cause) ? " JSON has no None, NaN or Infinity: write null." : "";
      throw fail(`is not valid JSON: ${cause}.${hint}`, at + Number(position));
    }
    at = end;
  }
  const listStart = lists.at(-1);
  if (listStart !== undefined)
    throw fail("the JSON array that starts here never ends. Is the file cut short?", listStart);
  return values;
}

function skip(text: string, offset: number): number {
  BETWEEN_VALUES.lastIndex = offset;
  BETWEEN_VALUES.test(text);
  return BETWEEN_VALUES.lastIndex;
}

function endOfObject(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    if (text[at] === '"') {
      at = closingQuote(text, at);
      if (at < 0) break;
    } else if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) return at + 1;
  }
  return -1;
}
