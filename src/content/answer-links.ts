import { decodeHTMLAttribute, decodeHTMLStrict } from "entities";
import { kindOfWord, type Stretch, stretchesIn } from "../text/link-syntax.js";
import { codeIn } from "../text/markdown-code.js";
import { findIdentifiers } from "./identifiers.js";

/** An address in an answer, with the stretch of text that must go if it is cut. */
export interface AnswerLink {
  href: string;
  start: number;
  end: number;
  /** A renderer fetches it with no click. */
  loads: boolean;
  /** What is left in its place. */
  label: string;
}

/** Stands for an address whose end or meaning depends on the renderer. No check passes it. */
const UNREADABLE = "unreadable:address";
/** An image by reference is checked against each definition before it, up to this many. */
const MOST_DEFINITIONS = 20;
const PLAIN_TAG = /^<[a-z][\w:-]*(?:\s+[\w:-]+(?:="[^"]*"|='[^']*'|=[^\s"'>]+)?)*\s*\/?>$/i;

type Range = { start: number; end: number };
type Value = NonNullable<Stretch["value"]>;

/** What the answer has shown so far. */
interface Reading {
  text: string;
  links: AnswerLink[];
  /** Text that is part of a link, and so is no bare address. */
  claimed: Uint8Array;
  definitions: Set<string>;
  label?: Stretch;
  tag?: Stretch;
  /** An image was opened that no plain destination closed, so any later destination or definition may be its own. */
  imageIsOpen: boolean;
  /** Likewise for a tag and any later attribute. */
  tagIsOpen: boolean;
}

/**
 * Every address outside code that a renderer of Markdown, HTML or plain text could fetch or make clickable.
 * What is found at one place never depends on later text, so an answer can be checked while it streams.
 */
export function linksInAnswer(text: string): AnswerLink[] {
  const claimed = new Uint8Array(text.length);
  const reading: Reading = { text, links: [], claimed, definitions: new Set(), imageIsOpen: false, tagIsOpen: false };
  const words: Range[] = [];
  const code = codeIn(text).ranges;
  let next = 0;
  let codeMayMove = false;
  for (const stretch of stretchesIn(text)) {
    while ((code[next]?.end ?? Number.POSITIVE_INFINITY) <= stretch.start) next++;
    const range = code[next];
    const inCode = range !== undefined && range.start <= stretch.start;
    if (inCode && range.certain && !codeMayMove) continue;
    if (stretch.kind === "word") {
      const kind = kindOfWord(text.slice(stretch.start, stretch.end));
      // In code, `user.name` is no site.
      if (kind === "address" || (kind && !inCode)) words.push(stretch);
      continue;
    }
    const known = reading.links.length;
    readMarkup(reading, stretch);
    const added = reading.links[known];
    // Removing such a link could turn later code into live text.
    codeMayMove ||= added !== undefined && /[`\r\n]/.test(text.slice(added.start, added.end));
  }
  return joinOverlaps([...reading.links, ...words.flatMap((word) => bareLinks(reading, word))]);
}

function bareLinks({ text, claimed }: Reading, { start, end }: Range): AnswerLink[] {
  const word = text.slice(start, end).replace(/./gs, (unit, at) => (claimed[start + at] ? " " : unit));
  const urls = findIdentifiers(word).filter(({ kind }) => kind === "url");
  return urls.map((url, index) => {
    // A reader ends an address at a bracket that it did not open. A renderer reads on.
    const rest = word.slice(url.end, urls[index + 1]?.start);
    const urlEnd = url.end + (/^[)\]][!-~]*[a-z]{2}|:\/\//i.test(rest) ? rest.trimEnd().length : 0);
    return linkAt(word.slice(url.start, urlEnd), { start: start + url.start, end: start + urlEnd }, false);
  });
}

function readMarkup(reading: Reading, stretch: Stretch): void {
  const { kind, value } = stretch;
  const written = reading.text.slice(stretch.start, stretch.end);
  if (kind === "label") {
    reading.label = stretch;
    if (written.startsWith("![") && !written.endsWith("](")) readImageByReference(reading, stretch);
  } else if (kind === "tag") {
    reading.tag = stretch;
    const autolink = /^<([a-z][a-z\d+.-]{1,31}:[^\s<>]*)>$/i.exec(written)?.[1];
    if (autolink) {
      reading.links.push(linkAt(autolink, stretch, false));
      reading.claimed.fill(1, stretch.start, stretch.end);
    } else reading.tagIsOpen ||= !PLAIN_TAG.test(written);
  } else if (value && kind === "attribute") readAttribute(reading, stretch, value);
  else if (value && kind === "destination") readDestination(reading, stretch, value);
  else if (value) readDefinition(reading, stretch, value);
}

function readImageByReference(reading: Reading, label: Range): void {
  reading.imageIsOpen = true;
  const hrefs = reading.definitions.size > MOST_DEFINITIONS ? [UNREADABLE] : reading.definitions;
  for (const href of hrefs) reading.links.push(linkAt(href, label, true));
}

function readDestination(reading: Reading, stretch: Stretch, value: Value): void {
  const { text } = reading;
  const label = reading.label?.end === stretch.start + 2 ? reading.label : undefined;
  const isImage = label !== undefined && text[label.start] === "!";
  const link = linkAt(addressOf(text, value), { start: stretch.start + 1, end: value.end }, isImage);
  link.loads ||= reading.imageIsOpen;
  reading.links.push(link);
  claimAddress(reading, value, link.href);
  if (!label) return;
  if (!isPlain(text, stretch, value) || text[label.start - 1] === "\\") {
    if (isImage) readImageByReference(reading, label);
    return;
  }
  const words = text.slice(label.start + 1, stretch.start);
  // The words must not join the text before them to make an address, nor be syntax themselves.
  const keepsWords = /^\p{L}[\p{L}\p{N} ,'-]*$/u.test(words) && !/[\w/.=?&#%-]/.test(text[label.start - 1] ?? "");
  Object.assign(link, { start: label.start, end: stretch.end, label: keepsWords ? words : "" });
  // The bracket could belong to an earlier destination, title or formula that ends in the words.
  reading.claimed.fill(1, /[)$"]/.test(words) ? stretch.start : label.start, stretch.end);
}

/** Whether every renderer ends the link where we do. */
function isPlain(text: string, stretch: Stretch, value: Value): boolean {
  const written = text.slice(value.start, value.end);
  return (
    !value.cutOff &&
    !/[\p{Cc}`|\\]/u.test(text.slice(stretch.start, stretch.end)) &&
    !/[()<>]/.test(written.replace(/^<([^<>]*)>$/, "$1").replace(/\([^()]*\)/g, "")) &&
    /^(?: +(?:"[^"]*" *)?)?\)$/.test(text.slice(value.end, stretch.end))
  );
}

function readDefinition(reading: Reading, stretch: Stretch, value: Value): void {
  const href = addressOf(reading.text, value);
  const endsAsOne = value.cutOff || /^[ \t]*[\r\n"'(]?$/.test(reading.text.slice(value.end, stretch.end));
  if (!endsAsOne || !/:|\/\//.test(href)) return;
  reading.definitions.add(href);
  reading.links.push(linkAt(href, value, reading.imageIsOpen));
  claimAddress(reading, value, href);
}

/** Once a tag has opened, whatever looks like an attribute may be one: quotes and comments could hide the tag's end. */
function readAttribute(reading: Reading, stretch: Stretch, value: Value): void {
  const { text, tag } = reading;
  if (!tag || value.start === value.end) return;
  const name = (/^[^\s=(]*/.exec(text.slice(stretch.start, value.start))?.[0] ?? "").toLowerCase();
  const written = text.slice(value.start, value.end).replace(/^(["'])(.*?)\1?$/s, "$2");
  const decoded = decodeHTMLAttribute(written.replace(/[\r\n][\s>]*/g, name.endsWith("srcset") ? " " : ""));
  const inTag = stretch.end <= tag.end && text[tag.end - 1] === ">";
  const isAnchor = inTag && name === "href" && !reading.tagIsOpen && /^<a\s/i.test(text.slice(tag.start, tag.end));
  const isOpenQuote = /^["']/.test(text.slice(value.start, value.end)) && written.length > value.end - value.start - 2;
  for (const href of value.cutOff || isOpenQuote ? [UNREADABLE] : addressesInAttribute(name, decoded)) {
    reading.links.push(linkAt(href.trim(), inTag ? tag : stretch, !isAnchor));
  }
  claimAddress(reading, value, decoded);
}

function addressesInAttribute(name: string, value: string): string[] {
  if (name.endsWith("srcset") || name === "ping") {
    return value.split(/\s+/).flatMap((entry) => (/^[\d.]+[wx],?$/.test(entry) ? [] : entry.split(",")));
  }
  if (name !== "style" && name !== "content") return [name === "url" ? value.replace(/\).*/s, "") : value];
  if (/\\|image-set/i.test(value)) return [UNREADABLE];
  return Array.from(value.matchAll(/url\s*[(=]\s*['"]?([^'")]+)/gi), ([, href = ""]) => href);
}

/** A Markdown destination, as a renderer would write it into the page. */
function addressOf(text: string, { start, end, cutOff }: Value): string {
  if (cutOff) return UNREADABLE;
  const written = text.slice(start, end).replace(/^<(.*?)>?$/, "$1");
  return decodeHTMLStrict(written.replace(/\\([!-/:-@[-`{-~])/g, "$1"))
    .replaceAll("\\", "%5C")
    .trim();
}

/** Only a value that starts as an address: where the syntax around it fails, another could hold a bare one. */
function claimAddress({ text, claimed }: Reading, { start, end }: Value, href: string): void {
  if (!/^(?:https?:)?\/\//i.test(href)) return;
  const [address = ""] = /^["'<]?[^\s"<>`\\]*/i.exec(text.slice(start, end)) ?? [];
  claimed.fill(1, start, start + address.length);
}

function linkAt(href: string, { start, end }: Range, loads: boolean): AnswerLink {
  return { href, start, end, loads, label: "" };
}

/** Links that overlap go together, because cutting a piece out of one would change where it leads. */
function joinOverlaps(links: AnswerLink[]): AnswerLink[] {
  const groups: (Range & { links: AnswerLink[] })[] = [];
  for (const link of links.sort((a, b) => a.start - b.start)) {
    const last = groups.at(-1);
    if (last && link.start < last.end) {
      last.end = Math.max(last.end, link.end);
      last.links.push(link);
    } else groups.push({ start: link.start, end: link.end, links: [link] });
  }
  return groups.flatMap(({ start, end, links }) =>
    links.length === 1 ? links : links.map((link) => ({ ...link, start, end, label: "" })),
  );
}
