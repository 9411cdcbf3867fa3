import type { Content, Link, Passage } from "./content.js";
import type { Excerpt } from "./excerpt.js";
import { normalise, unescapeText } from "./normalise.js";
import { parseUrl } from "./parse-url.js";
import { LONGEST_PASSAGE, splitSentences } from "./sentences.js";
import { encodedSentences, invisibleTexts } from "./smuggled.js";

/** What all passages of one piece of text share. */
export type Place = Omit<Passage, "text" | "block" | "start" | "end">;

const LONGEST_FIELD = 200;
/** Up to this length a field is never split: a name or a street may hold a full stop. */
const LONGEST_NAME = 60;
/** Passages are packed together once there are very many, or many that are this short on average. */
const MOST_PASSAGES = 200_000;
const FEW_PASSAGES = 10_000;
const TINY_PASSAGE = 24;
const DEEPEST_SMUGGLING = 2;

/** Turns pieces of text into the passages of one `Content`. */
export class Collector implements Content {
  readonly passages: Passage[] = [];
  readonly records: number[] = [];
  readonly links: Link[] = [];
  private block = 0;
  private units = 0;

  constructor(private readonly pageUrl: string | undefined) {}

  newUnit(): number {
    this.startBlock();
    return this.units++;
  }

  startBlock(): void {
    if (this.passages.at(-1)?.block === this.block) this.block++;
  }

  /** A place of kind `field` holds only if the text proves to be one short line. */
  addText(source: Excerpt, place: Place, depth = 0): void {
    if (source.text === "") return;
    const unescaped = unescapeText(source);
    const excerpt = normalise(unescaped);
    const { text } = excerpt;
    if (place.kind === "field" && isOneValue(text)) {
      this.addPassage(excerpt, 0, text.length, place);
    } else {
      const running: Place = place.kind === "field" ? { ...place, kind: "prose" } : place;
      splitSentences(text, (start, end, endsParagraph) => {
        this.addPassage(excerpt, start, end, running);
        if (endsParagraph) this.startBlock();
      });
    }
    if (depth >= DEEPEST_SMUGGLING) return;
    for (const smuggled of invisibleTexts(unescaped)) this.addHidden(smuggled, place, depth + 1);
    for (const smuggled of encodedSentences(excerpt)) this.addHidden(smuggled, place, depth + 1);
  }

  addHidden(source: Excerpt, place: Place, depth = 0): void {
    this.startBlock();
    this.addText(source, { ...place, kind: "prose", hidden: true }, depth);
    this.startBlock();
  }

  addLink(href: string, label: string, passage: number | undefined, base?: string): void {
    const written = href.trim();
    if (written === "") return;
    const beside = passage ?? this.passages.length - 1;
    const link = { href: this.absolute(written, base), label };
    this.links.push(beside < 0 ? link : { ...link, passage: beside });
  }

  absolute(href: string, base = this.pageUrl): string {
    return parseUrl(href, base)?.href ?? href;
  }

  private addPassage(excerpt: Excerpt, from: number, to: number, place: Place): void {
    const raw = excerpt.text.slice(from, to);
    const trimmed = raw.trim();
    if (trimmed === "") return;
    const first = from + raw.length - raw.trimStart().length;
    const text = trimmed.replace(/\s{2,}|[^\S ]/g, " ");
    const start = excerpt.startOf(first);
    const end = excerpt.endOf(first + trimmed.length);
    const count = this.passages.length;
    const isCrowded = count > MOST_PASSAGES || (count > FEW_PASSAGES && count * TINY_PASSAGE > start);
    const last = isCrowded ? this.passages.at(-1) : undefined;
    if (last && canPack(last, text, start, place)) {
      last.text += ` ${text}`;
      last.end = end;
    } else {
      this.passages.push({ text, block: this.block, start, end, ...place });
    }
  }
}

function isOneValue(text: string): boolean {
  if (text.length > LONGEST_FIELD) return /^https?:\S{1,2000}$/.test(text);
  const line = text.trim();
  if (line.includes("\n")) return false;
  if (line.length <= LONGEST_NAME) return true;
  let sentences = 0;
  splitSentences(line, (start, end) => {
    if (end > start) sentences++;
  });
  return sentences === 1;
}

function canPack(last: Passage, text: string, start: number, place: Place): boolean {
  const isNext = last.unit === place.unit && last.end <= start && last.hidden === place.hidden;
  return isNext && last.kind === place.kind && last.text.length + text.length < LONGEST_PASSAGE;
}
