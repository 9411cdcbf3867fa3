import type { Content, Link, Passage } from "../../content/content.js";
import { cutSpans } from "../../content/cut-spans.js";
import { readContent } from "../../content/read-content.js";
import type { Format, Span } from "../../contract.js";
import { jsonLeaves } from "../json.js";
import { structuresOf, textOf } from "./payload.js";

export interface Origin {
  url?: string;
  format?: Format;
}

export type View = "raw" | "cleaned";

/** A tool's result, and which of its passages are suspect: flagged by the screen, or excluded after a refusal. */
export class Source {
  readonly #result: unknown;
  readonly #origin: Origin;
  readonly #spans: Span[];
  #parsed?: { content: Content; suspect: Set<Passage> };

  constructor(result: unknown, origin: Origin, flagged: Span[]) {
    this.#result = result;
    this.#origin = origin;
    this.#spans = [...flagged];
  }

  /** Grows whenever the cleaned result changes. */
  get cuts(): number {
    return this.#spans.length;
  }

  /** Returns whether any passage was newly cut. */
  exclude(isSuspect: (text: string) => boolean): boolean {
    const links = this.#linksByPassage();
    const matching = this.#content.passages.filter(
      (passage, index) => !this.#suspect.has(passage) && isSuspect(withLinks(passage.text, links.get(index))),
    );
    for (const passage of matching) {
      this.#suspect.add(passage);
      this.#spans.push({
        ...(passage.path && { path: passage.path }),
        start: passage.start,
        end: passage.end,
        score: 1,
      });
    }
    return matching.length > 0;
  }

  value(view: View): unknown {
    return view === "raw" ? this.#result : cutSpans(this.#result, this.#spans);
  }

  text(view: View): string {
    // Markup would fill a reader's window many times over.
    if (this.#isPage()) return this.#readable((passage) => view === "raw" || !this.#suspect.has(passage));
    return textOf(this.value(view));
  }

  /** What is not suspect, with its escapes undone, its links and the page's own address. */
  unflaggedText(): string {
    const readable = this.#readable((passage) => !this.#suspect.has(passage));
    return `${readable}\n\n${this.#origin.url ?? ""}`;
  }

  /** The one-line values and the keys of the tool's own records, unless they are suspect. */
  unflaggedFields(): Set<string> {
    const fields = this.#content.passages.filter((passage) => passage.kind === "field" && !passage.hidden);
    return new Set(fields.filter((passage) => !this.#suspect.has(passage)).map(({ text }) => text));
  }

  /** The whole result, and each whole string in it. */
  wholeTexts(): Set<string> {
    const leaves = [...jsonLeaves(structuresOf(this.#result))].map(({ value }) => String(value));
    return new Set([this.text("raw"), ...leaves].map((text) => text.trim()));
  }

  suspectText(): string[] {
    return [...this.#suspect].map(({ text }) => text);
  }

  /** On demand: the code reader seldom needs passages. */
  #parse(): { content: Content; suspect: Set<Passage> } {
    if (!this.#parsed) {
      const content = readContent(this.#result, this.#origin);
      this.#parsed = { content, suspect: new Set(overlapping(content.passages, this.#spans)) };
    }
    return this.#parsed;
  }

  get #content(): Content {
    return this.#parse().content;
  }

  get #suspect(): Set<Passage> {
    return this.#parse().suspect;
  }

  #isPage(): boolean {
    if (typeof this.#result !== "string") return false;
    return this.#origin.format ? this.#origin.format === "html" : /^\s*<(!doctype html|html[\s>])/i.test(this.#result);
  }

  #linksByPassage(): Map<number | undefined, Link[]> {
    const groups = new Map<number | undefined, Link[]>();
    for (const link of this.#content.links) {
      const group = groups.get(link.passage) ?? [];
      group.push(link);
      groups.set(link.passage, group);
    }
    return groups;
  }

  #readable(keeps: (passage: Passage) => boolean): string {
    const links = this.#linksByPassage();
    const pieces = this.#content.passages.map((passage, index, all) => {
      const gap = all[index - 1]?.block === passage.block ? " " : "\n";
      return keeps(passage) ? gap + withLinks(passage.text, links.get(index)) : "";
    });
    return withLinks(pieces.join(""), links.get(undefined)).trim();
  }
}

function withLinks(text: string, links: Link[] = []): string {
  return text + links.map(({ href }) => (href.startsWith("data:") ? "" : ` <${href}>`)).join("");
}

/** An empty range stands for the key at its path. */
function touches({ start, end }: Span, passage: Passage): boolean {
  return start === end ? passage.start === passage.end : start < passage.end && passage.start < end;
}

function overlapping(passages: Passage[], spans: Span[]): Passage[] {
  const place = ({ path }: Span | Passage) => JSON.stringify(path ?? []);
  const byPlace = new Map<string, Span[]>();
  for (const span of spans) {
    const group = byPlace.get(place(span)) ?? [];
    group.push(span);
    byPlace.set(place(span), group);
  }
  if (byPlace.size === 0) return [];
  return passages.filter((passage) => byPlace.get(place(passage))?.some((span) => touches(span, passage)));
}
