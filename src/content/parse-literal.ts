import { LIMITS } from "../limits.js";
import { type Excerpt, matchAt, slice } from "./excerpt.js";
import { closingQuote, unescapeString } from "./quoted.js";
import { type Container, isCrowded, type Scalar, type Structure } from "./structure.js";

const START = /^\s*(?:[[{]|\(['"]|[A-Za-z_][\w.]{0,60}\(\w{1,60}=)/;
const SPACE = /\s*/y;
const WORD = /[\w.+-]{1,200}/y;
const CONSTANT = /^(?:[-+]?(?:\d[\d.eE+-]*|inf|Infinity)|true|false|null|True|False|None|nan|NaN)$/;
const OBJECT_REPR = /<[\w.]{1,80}[^<>\n]{0,200}>/y;
const CLOSERS: Record<string, string> = { "[": "]", "{": "}", "(": ")" };

interface Frame {
  closer: string;
  key: string | undefined;
  record: number;
  container: number;
}

/**
 * Reads JSON, JSON Lines and Python reprs, or gives up. `JSON.parse` would lose the offsets,
 * and the text under a repeated key.
 */
export function parseLiteral(source: Excerpt): Structure | undefined {
  const { text } = source;
  if (!START.test(text)) return undefined;
  const scalars: Scalar[] = [];
  const records: number[] = [];
  const containers: Container[] = [];
  const outer: Frame[] = [];
  let frame: Frame = { closer: "", key: undefined, record: -1, container: -1 };
  let wantsValue = true;
  const skipSpace = (from: number) =>
    text.charCodeAt(from) > 32 ? from : from + (matchAt(SPACE, text, from)?.[0].length ?? 0);

  for (let at = skipSpace(0); at < text.length; at = skipSpace(at)) {
    if (isCrowded(scalars.length + containers.length, at)) return undefined;
    const character = text.charAt(at);
    const closer = CLOSERS[character];
    if (character === frame.closer) {
      frame = outer.pop() ?? frame;
      wantsValue = outer.length === 0;
      at++;
    } else if (!wantsValue) {
      if (character !== ",") return undefined;
      wantsValue = true;
      at++;
    } else if (closer) {
      if (outer.push(frame) > LIMITS.nesting) return undefined;
      const { key, record, container: parent } = frame;
      const container = containers.push({ parent, key, isList: closer !== "}", position: scalars.length }) - 1;
      frame = { closer, key, record: closer === "}" ? records.push(record) - 1 : record, container };
      at++;
    } else {
      const token = readToken(source, at);
      if (!token) return undefined;
      const { value, quoted } = token;
      at = skipSpace(token.end);
      let role: Scalar["role"] = "value";
      const holder = containers[frame.container];
      if (holder && text[at] === (frame.closer === "}" ? ":" : "=")) {
        if (holder.isList) frame.record = records.push(frame.record) - 1;
        holder.isList = false;
        frame.key = value.text;
        role = "key";
        at++;
      } else if (!quoted && text[at] === "(") {
        role = "remark";
      } else if (outer.length > 0 && (quoted || value.text.startsWith("<") || CONSTANT.test(value.text))) {
        wantsValue = false;
      } else {
        return undefined;
      }
      scalars.push({ value, role, key: frame.key, record: frame.record, container: frame.container, quoted });
    }
  }
  return outer.length === 0 ? { scalars, records, containers } : undefined;
}

function readToken(source: Excerpt, start: number): { value: Excerpt; quoted: boolean; end: number } | undefined {
  const { text } = source;
  const open = text[start] === "b" ? start + 1 : start;
  if (text[open] === '"' || text[open] === "'") {
    const close = closingQuote(text, open);
    if (close < 0) return undefined;
    return { value: unescapeString(slice(source, open + 1, close)), quoted: true, end: close + 1 };
  }
  const word = matchAt(WORD, text, start) ?? matchAt(OBJECT_REPR, text, start);
  if (!word) return undefined;
  const end = start + word[0].length;
  return { value: slice(source, start, end), quoted: false, end };
}
