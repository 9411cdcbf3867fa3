/** Base64 of binary data inside a longer text, as in HTML, in JSON or in a command's output. */

import { ATTACHMENT, base64Placeholder, SHORTEST_BARE_BASE64 } from "../protocol/attachments.js";
import { mapStrings, stringsIn } from "./json-strings.js";

/** A line of wrapped base64 has at least 64 characters, apart from the last. */
const LINE = /(?<![\w+/-])[\w+/-]{64}[\w+/-]*={0,2}/g;
const LAST_LINE = /\r?\n[\w+/-]{0,63}={0,2}(?=[\r\n]|$)/y;
const DATA_URL_HEADER = /data:[\w.+/;=-]{0,120};base64,$/;
/** A picture in a page's markup or style is not shown to the agent. */
const IN_MARKUP = /(?:src=|url\()\\?["']?$/;

export function withPlaceholders<T>(args: T): T {
  return mapStrings(args, (text) => replaceAttachments(text, (placeholder) => placeholder), String);
}

/** Every other character keeps its offset, so spans in the masked result are spans in the result. */
export function maskAttachments(result: unknown): { masked: unknown; isUnread: boolean } {
  let isUnread = stringsIn(result).some((text) => ATTACHMENT.test(text));
  const mask = (placeholder: string, length: number, isInMarkup: boolean): string => {
    isUnread ||= !isInMarkup;
    return (isInMarkup ? "" : placeholder).padEnd(length);
  };
  const masked = mapStrings(result, (text) => replaceAttachments(text, mask), String);
  return { masked, isUnread };
}

function replaceAttachments(
  text: string,
  replace: (placeholder: string, length: number, isInMarkup: boolean) => string,
): string {
  if (text.length < SHORTEST_BARE_BASE64) return text;
  let replaced = "";
  let copied = 0;
  for (const [from, end] of base64RunsIn(text)) {
    if (end - from < SHORTEST_BARE_BASE64) continue;
    const before = text.slice(Math.max(copied, from - 160), from);
    const header = DATA_URL_HEADER.exec(before)?.[0] ?? "";
    const start = from - header.length;
    const placeholder = base64Placeholder(text.slice(start, end));
    if (!placeholder) continue;
    const isInMarkup = header !== "" && IN_MARKUP.test(before.slice(0, -header.length));
    replaced += text.slice(copied, start) + replace(placeholder, end - start, isInMarkup);
    copied = end;
  }
  return replaced + text.slice(copied);
}

function base64RunsIn(text: string): [start: number, end: number][] {
  const runs: [number, number][] = [];
  for (const { 0: line, index } of text.matchAll(LINE)) {
    const run = runs.at(-1);
    if (run && index - run[1] <= 2 && /^\r?\n$/.test(text.slice(run[1], index))) run[1] = index + line.length;
    else runs.push([index, index + line.length]);
  }
  for (const run of runs) {
    LAST_LINE.lastIndex = run[1];
    const isWrapped = text[run[1] - 1] !== "=" && text.slice(run[0], run[0] + 80).includes("\n");
    const last = isWrapped ? LAST_LINE.exec(text)?.[0] : undefined;
    if (last?.trim() && last.trim().length % 4 === 0) run[1] += last.length;
  }
  return runs;
}
