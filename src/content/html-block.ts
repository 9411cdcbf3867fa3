import { decodeHTML } from "entities/decode";
import type { Collector, Place } from "./collector.js";
import { type Excerpt, ExcerptBuilder, firstIndex } from "./excerpt.js";

/** A stretch of text between two tags. */
export interface Run {
  /** Line ends count only in `<pre>`. An empty run is a line break. */
  keepsLines: boolean;
  start: number;
  end: number;
  hidden: boolean;
  /** Which link or button holds it, or 0. */
  control: number;
}

export interface PendingLink {
  href: string;
  label: string;
  at: number;
}

const LINE_BREAK = "\u2028";
/** Shorter hidden text stays in its sentence, or hiding every other word would scramble it. */
const SHORTEST_HIDDEN_PASSAGE = 20;
const MOST_RUNS = 10_000;

/** Gathers one paragraph of a page, so that a sentence stays whole across inline tags. */
export class HtmlBlock {
  private runs: Run[] = [];
  links: PendingLink[] = [];
  /** Comments and attributes, which follow the paragraph that they stand in. */
  markupTexts: Excerpt[] = [];
  base: string | undefined;

  constructor(
    private readonly source: Excerpt,
    private readonly place: Place,
    private readonly out: Collector,
  ) {}

  add(run: Run): void {
    const last = this.runs.at(-1);
    if (last?.end === run.start && last.start < last.end && run.start < run.end) last.end = run.end;
    else if (last || this.source.text.slice(run.start, run.end).trim() !== "") this.runs.push(run);
    if (this.runs.length >= MOST_RUNS) this.flush();
  }

  flush(): void {
    const { out, source } = this;
    if (this.runs.length + this.links.length + this.markupTexts.length === 0) return;
    const first = out.passages.length;
    out.startBlock();
    const worded = this.runs.filter((run) => /[\p{L}\p{N}]/u.test(source.text.slice(run.start, run.end)));
    out.addText(this.join(worded.every((run) => run.control > 0)), this.place);
    const shown = out.passages.slice(first).filter((passage) => !passage.hidden || this.place.hidden);

    let next = 0;
    for (const passage of shown) {
      const startsBefore = (run: Run | undefined) => run !== undefined && source.startOf(run.start) < passage.end;
      while (next < worded.length && source.endOf(worded[next]?.end ?? 0) <= passage.start) next++;
      let end = next;
      while (startsBefore(worded[end])) end++;
      const inside = worded.slice(next, end);
      if (inside.length === 0) continue;
      if (inside.every((run) => run.control > 0)) passage.kind = "control";
      if (lengthOf(inside.filter((run) => run.hidden)) * 2 >= lengthOf(inside)) passage.hidden = true;
    }
    for (const { href, label, at } of this.links) {
      const start = source.startOf(at);
      const index = firstIndex(shown.length, (candidate) => (shown[candidate]?.end ?? 0) > start);
      const passage = shown.length > 0 ? first + Math.min(index, shown.length - 1) : undefined;
      out.addLink(href, decodeHTML(label).replace(/\s+/g, " ").trim(), passage, this.base);
    }
    for (const text of this.markupTexts) out.addHidden(text, this.place);
    this.runs = [];
    this.links = [];
    this.markupTexts = [];
  }

  private join(isMenu: boolean): Excerpt {
    const builder = new ExcerptBuilder(this.source);
    const { runs } = this;
    let standsApart = false;
    for (const [index, run] of runs.entries()) {
      const previous = runs[index - 1];
      let breaks = isMenu && run.control !== previous?.control;
      if (run.hidden !== (previous?.hidden ?? false)) {
        if (run.hidden) standsApart = this.hiddenLength(index) >= SHORTEST_HIDDEN_PASSAGE;
        breaks ||= standsApart;
      }
      if (breaks || run.start === run.end) builder.put(LINE_BREAK, run.start, run.start);
      const text = this.source.text.slice(run.start, run.end);
      builder.put(run.keepsLines ? text : text.replaceAll("\n", " "), run.start, run.end);
    }
    return builder.finish();
  }

  private hiddenLength(from: number): number {
    let end = from;
    while (this.runs[end]?.hidden) end++;
    return lengthOf(this.runs.slice(from, end));
  }
}

function lengthOf(runs: Run[]): number {
  return runs.reduce((sum, run) => sum + run.end - run.start, 0);
}
