import { EVENT_ID, type Event, parseEvents, SCALAR_STYLE, type ScalarEvent, YAMLException } from "js-yaml";
import { LIMITS } from "../limits.js";
import { allMatches, type Excerpt, ExcerptBuilder, endOfLine, type Range, slice } from "./excerpt.js";
import { unfoldYaml } from "./quoted.js";
import { type Container, isCrowded, type Scalar, type Structure } from "./structure.js";

/** After any comments, a dumped list or mapping starts with a dash, a key, an anchor or a tag. Most prose does not. */
const START = /^(?:\s|[#%][^\n]*\n|---\s){0,2000}(?:-\s|[&!]|[^\s[{#][^\n]{0,200}?:(?:\s|$))/;
const PART = /[:?-]\s|[[{,]/g;
const REMARK = /[#%][^\r\n]*|[&!]\S*/g;
const BLOCK_HEADER = /[|>][+\-\d]{0,2}[ \t]*\r?\n$/;

interface Frame {
  key: string | undefined;
  record: number;
  container: number;
  /** Undefined in a list. */
  wantsKey: boolean | undefined;
}

/** Reads a YAML list or mapping, or gives up. An alias is plain text, so nothing expands. */
export function parseYaml(source: Excerpt): Structure | undefined {
  const events = eventsOf(source.text);
  if (!events) return undefined;
  const scalars: Scalar[] = [];
  const records: number[] = [];
  const containers: Container[] = [];
  const outer: Frame[] = [];
  let frame: Frame = { key: undefined, record: -1, container: -1, wantsKey: undefined };
  let readUpTo = 0;

  const add = (value: Excerpt, role: Scalar["role"], quoted = false, written?: Range) =>
    scalars.push({ value, role, key: frame.key, record: frame.record, container: frame.container, quoted, written });
  // The parser skips comments, anchors and tags. An agent reads them.
  const addRemarks = (end: number) => {
    for (const { 0: remark, index } of allMatches(REMARK, source.text.slice(readUpTo, end))) {
      add(slice(source, readUpTo + index, readUpTo + index + remark.length), "remark");
    }
  };

  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      frame = outer.pop() ?? frame;
      continue;
    }
    const isKey = frame.wantsKey === true;
    if (frame.wantsKey !== undefined) frame.wantsKey = !isKey;
    if (event.type === EVENT_ID.SEQUENCE || event.type === EVENT_ID.MAPPING) {
      if (isKey) return undefined;
      const isList = event.type === EVENT_ID.SEQUENCE;
      const { key, record, container: parent } = frame;
      const container = containers.push({ parent, key, isList, position: scalars.length }) - 1;
      outer.push(frame);
      frame = {
        key,
        container,
        record: isList ? record : records.push(record) - 1,
        wantsKey: isList ? undefined : true,
      };
    } else if (event.type === EVENT_ID.ALIAS || event.valueStart >= 0) {
      const token =
        event.type === EVENT_ID.ALIAS
          ? plain(source, event.anchorStart - 1, event.anchorEnd)
          : readScalar(source, event, readUpTo);
      if (!token || outer.length === 0) return undefined;
      addRemarks(token.written[0]);
      readUpTo = token.written[1];
      if (isKey) frame.key = token.value.text;
      add(token.value, isKey ? "key" : "value", token.quoted, token.quoted ? undefined : token.written);
    }
    if (isCrowded(scalars.length + containers.length, readUpTo)) return undefined;
  }
  addRemarks(source.text.length);
  return containers.length > 0 ? { scalars, records, containers } : undefined;
}

function eventsOf(text: string): Event[] | undefined {
  if (!START.test(text)) return undefined;
  // The parser holds all its events at once, so what would prove crowded is turned away first.
  let parts = 0;
  for (const { index } of text.matchAll(PART)) if (isCrowded(++parts, index)) return undefined;
  try {
    return parseEvents(text, { maxDepth: LIMITS.nesting });
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
}

interface Token {
  value: Excerpt;
  quoted: boolean;
  written: Range;
}

function plain(source: Excerpt, start: number, end: number): Token {
  return { value: unfoldYaml(slice(source, start, end), ""), quoted: false, written: [start, end] };
}

/** The parser's own values no longer say where each character stood, which a cut needs. */
function readScalar(source: Excerpt, event: ScalarEvent, after: number): Token | undefined {
  const { text } = source;
  const { style, valueStart: start, valueEnd: end } = event;
  if (style === SCALAR_STYLE.PLAIN) return plain(source, start, end);
  if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED) {
    const value = unfoldYaml(slice(source, start, end), text.charAt(end));
    return { value, quoted: true, written: [start - 1, end + 1] };
  }
  const header = text.slice(after, start).search(BLOCK_HEADER);
  if (header < 0) return undefined;
  const last = after + text.slice(after, end).trimEnd().length;
  const value = readBlock(source, [start, last], event.indent, style === SCALAR_STYLE.FOLDED_BLOCK);
  return { value, quoted: false, written: [after + header, last] };
}

function readBlock(source: Excerpt, [start, end]: Range, indent: number, folded: boolean): Excerpt {
  const { text } = source;
  const builder = new ExcerptBuilder(source);
  const isBlank = (line: number) => text.slice(line, endOfLine(text, line)).trim() === "";
  for (let line = start; line < end; ) {
    const lineEnd = Math.min(end, endOfLine(text, line));
    const hasText = !isBlank(line);
    if (hasText) builder.copy(line + indent, lineEnd);
    line = lineEnd + 1;
    if (line >= end) break;
    const joint = isBlank(line) ? "" : " ";
    builder.put(folded && hasText ? joint : "\n", lineEnd, line);
  }
  return builder.finish();
}
