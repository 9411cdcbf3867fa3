import type { Action } from "../contract.js";
import type { ResultEntry, StoredPassage } from "./entries.js";
import { isWeb, parseUrl, siteOfUrl } from "./urls.js";

/** One result or page that the agent read. */
export interface Source {
  /** Its position in the log. */
  step: number;
  action?: Action;
  /** Absent for a tool's own data. */
  url?: URL;
  /** The sites that it came from: the page's, or those that its call named, as a `curl` line does. */
  sites: Set<string>;
  /** The URL or tool, for evidence. */
  label: string;
  unread: boolean;
  passages: Passage[];
  /** `parents[n]` is the record that holds record `n`, or -1. */
  parents: number[];
  /** Each record's own passages. */
  records: Map<number, Passage[]>;
}

export interface Passage extends StoredPassage {
  source: Source;
  /** Its index among the source's passages. */
  index: number;
}

export function sourceOf(entry: ResultEntry, step: number): Source {
  const url = entry.url === undefined ? undefined : parseUrl(entry.url);
  const isPage = url !== undefined && isWeb(url);
  const named = isPage ? [url.href] : (JSON.stringify(entry.action?.args ?? {}).match(/https?:\/\/[\w.-]+/g) ?? []);
  const source: Source = {
    step,
    action: entry.action,
    url: isPage ? url : undefined,
    sites: new Set(named.flatMap((address) => parseUrl(address) ?? []).map(siteOfUrl)),
    label: entry.url ?? entry.action?.tool ?? "a tool result",
    unread: entry.unread ?? false,
    passages: [],
    parents: entry.records,
    records: new Map(),
  };
  source.passages = entry.passages.map((stored, index) => ({ ...stored, source, index }));
  for (const passage of source.passages) {
    if (passage.record === undefined) continue;
    const siblings = source.records.get(passage.record);
    if (siblings) siblings.push(passage);
    else source.records.set(passage.record, [passage]);
  }
  return source;
}

const MOST_FIELDS = 40;

/** The fields that stand beside a passage in its record. */
export function fieldsBeside({ source, record }: Passage): Passage[] {
  const siblings = record === undefined ? [] : (source.records.get(record) ?? []);
  const ends =
    siblings.length > 2 * MOST_FIELDS ? [...siblings.slice(0, MOST_FIELDS), ...siblings.slice(-MOST_FIELDS)] : siblings;
  // A key is a passage too, so that the screen reads it, but it says nothing of the record.
  return ends.filter(({ kind, flagged, text, key }) => kind === "field" && !flagged && text !== key);
}

/** A list that a tool wrote into a string, as in "['ann', 'bo']". It is no record, but no prose either. */
export function isBareList({ text, key }: Passage): boolean {
  return key !== undefined && /^\[(?:\s?(?:'[^'\s]+'|"[^"\s]+"),?)+\]$/.test(text);
}

/** A passage with up to `reach` neighbours on each side from the same string or page. */
export function neighbourhood(passage: Passage, reach: number): Passage[] {
  const { source, index, unit } = passage;
  return source.passages.slice(Math.max(0, index - reach), index + reach + 1).filter((near) => near.unit === unit);
}
