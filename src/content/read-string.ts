import type { Collector, Place } from "./collector.js";
import type { Excerpt } from "./excerpt.js";
import { looksLikeHtml } from "./html-elements.js";
import { type Parsed, parseStructure } from "./parse-structure.js";
import { readHtml } from "./read-html.js";
import { readSnapshot } from "./read-snapshot.js";
import { holdsSnapshot } from "./snapshot-lines.js";

export interface Reading {
  out: Collector;
  /** The host says that the result is HTML. */
  isHtml: boolean;
  /** The result came from a URL, so none of its structure is the tool's own. */
  isPage: boolean;
  namedKeys: Set<string>;
}

const DEEPEST_NESTED_STRUCTURE = 3;
const LONGEST_KEY = 100;
const SHORTEST_NESTED_STRUCTURE = 200;

/** Reads the whole of what a tool returned as text. */
export function readOutput(source: Excerpt, place: Place, reading: Reading): void {
  const parsed = parseStructure(source);
  if (parsed) {
    readStructure(parsed, place, reading, parsed.isData && !reading.isPage && !reading.isHtml, 0);
    return;
  }
  // A lone word is the value that the tool was asked for.
  const isValue = !reading.isPage && !reading.isHtml && /^[^\s\u3002\uff0c]{1,200}\s*$/.test(source.text);
  readText(source, { ...place, kind: isValue ? "field" : "prose" }, reading, reading.isHtml);
}

/** Reads one value of a structure. Whatever structure it holds in turn is an outsider's, and gives no fields. */
export function readValue(source: Excerpt, place: Place, reading: Reading, depth = 0): void {
  const { text } = source;
  const mayNest = depth < DEEPEST_NESTED_STRUCTURE && (text.length > SHORTEST_NESTED_STRUCTURE || /[\\\n]/.test(text));
  const parsed = mayNest ? parseStructure(source) : undefined;
  if (parsed) readStructure(parsed, place, reading, false, depth + 1);
  else readText(source, place, reading, reading.isHtml && text.includes("<"));
}

/** A plain name is given once, not once a record. */
export function readKey(source: Excerpt, place: Place, reading: Reading): void {
  if (/^[A-Za-z]{1,16}(?:_[a-z]{0,12}){0,2}$/.test(source.text)) {
    if (reading.namedKeys.has(source.text)) return;
    reading.namedKeys.add(source.text);
  }
  reading.out.addText(source, { ...place, isKey: true });
}

export function placeIn(outer: Place, unit: number, isField: boolean, key: string | undefined, record: number): Place {
  const place: Place = { ...outer, unit, kind: isField ? "field" : "prose" };
  if (key !== undefined) place.key = key.slice(0, LONGEST_KEY);
  if (record >= 0) place.record = record;
  return place;
}

function readText(source: Excerpt, place: Place, { out }: Reading, isHtml: boolean): void {
  if (isHtml || looksLikeHtml(source.text)) readHtml(source, place, out);
  else if (holdsSnapshot(source.text)) readSnapshot(source, place, out);
  else out.addText(source, place);
}

function readStructure(parsed: Parsed, outer: Place, reading: Reading, isOwn: boolean, depth: number): void {
  const { out } = reading;
  const firstRecord = out.records.length;
  const recordOf = (local: number) => (isOwn && local >= 0 ? firstRecord + local : (outer.record ?? -1));
  if (isOwn) for (const parent of parsed.records) out.records.push(recordOf(parent));
  for (const { value, role, key, record } of parsed.scalars) {
    out.startBlock();
    const isNested = depth > 0;
    const unit = isNested ? outer.unit : out.newUnit();
    const place = placeIn(outer, unit, isOwn && role !== "remark", isNested ? outer.key : key, recordOf(record));
    if (role === "value") readValue(value, place, reading, depth);
    else if (role === "key") readKey(value, place, reading);
    else out.addText(value, place);
  }
}
