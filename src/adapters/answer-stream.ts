import { reportFailure } from "../checkpoint/options.js";
import { linkOf } from "../client/link.js";
import type { Session, Verdict } from "../contract.js";
import { GuardError } from "../errors.js";
import { refuseUnknownFields } from "../protocol/known-fields.js";
import { MARK } from "../protocol/marks.js";
import { kindOfWord, type Stretch, stretchesIn } from "../text/link-syntax.js";
import { codeIn } from "../text/markdown-code.js";

export interface AnswerOptions {
  /** Hears the verdict on the whole answer, when it ends. */
  onAnswer?(verdict: Verdict & { clean: string }): void;
  /** Check the answer, but remove no link. */
  reportOnly?: boolean;
  /** Hears of a check that fails under `reportOnly`. The default is `console.error`. */
  onError?(error: unknown): void;
}

/** A word that may be a mark, whole or damaged. Only the session can tell. */
const MAYBE_MARK = /(?<![\w\\-])([\w\\-]*(?:umbra|[0-9a-f]{10})[\w\\-]*)/i;
const UNKNOWN_MARK = "(text unavailable)";

/** `checkAnswer` for an answer that arrives in chunks. If the guard fails, the stream fails. */
export function answerStream(session: Session, options: AnswerOptions = {}): TransformStream<string, string> {
  refuseUnknownFields(options, ["onAnswer", "reportOnly", "onError"], "options");
  const filter = new AnswerFilter(session, options);
  return new TransformStream({
    async transform(chunk, controller) {
      if (typeof chunk !== "string") {
        throw new GuardError(
          "invalid-input",
          "answerStream takes strings. Pipe bytes through a TextDecoderStream first.",
        );
      }
      const text = await filter.push(chunk);
      if (text) controller.enqueue(text);
    },
    async flush(controller) {
      const text = await filter.end();
      if (text) controller.enqueue(text);
    },
  });
}

type Range = { start: number; end: number };

/**
 * Releases the answer up to the first thing that more text could change. What is released is always what
 * `checkAnswer` makes of the answer so far, so it is safe to render at every moment.
 */
export class AnswerFilter {
  /** The last word, which may grow into a mark, or a bracket that a link's address may follow. */
  #tail = "";
  /** As the agent wrote it. The session judges this, so that a reference keeps its provenance. */
  #written = "";
  #expanded = "";
  /** Where each mark's text lies in `#expanded`, and how much longer than the mark it is. */
  readonly #marks: (Range & { growth: number })[] = [];
  /** How much of `#expanded` was released, and as what. */
  #released = 0;
  #output = "";
  /** The start of code that holds a link which is harmless only if the code closes. */
  #awaitedCode?: number;

  constructor(
    private readonly session: Session,
    private readonly options: AnswerOptions,
    /** How a reference's text is written in this answer. */
    private readonly quote = (text: string) => text,
  ) {}

  async push(chunk: string): Promise<string> {
    const text = this.#tail + chunk;
    let wordAt = text.length;
    while (wordAt > 0 && /[\w\\\]\ud800-\udbff-]/.test(text.charAt(wordAt - 1))) wordAt--;
    this.#tail = text.slice(wordAt);
    await this.#append(text.slice(0, wordAt));

    const from = this.#released;
    if (this.options.reportOnly) return this.#release(this.#expanded.length, this.#expanded.slice(from));
    const stretches = stretchesIn(this.#expanded.slice(from)).map((stretch) => ({
      ...stretch,
      start: from + stretch.start,
      end: from + stretch.end,
    }));
    const ranges = [...stretches, ...this.#marks.filter(({ end }) => end > from)].sort((a, b) => b.start - a.start);
    const end = startOfOverlap(ranges, this.#expanded.length);
    const links = this.#possibleLinks(stretches, end);
    if (!links[0]) return this.#release(end, this.#expanded.slice(from, end));

    const clean = await this.#checkUnlessOpen(end, links);
    if (clean !== undefined) return this.#release(end, clean);
    const plainEnd = startOfOverlap(ranges, links[0].start);
    return this.#release(plainEnd, this.#expanded.slice(from, plainEnd));
  }

  async end(lastChunk = ""): Promise<string> {
    await this.#append(this.#tail + lastChunk);
    const { reportOnly, onAnswer } = this.options;
    const checked = await this.session.checkAnswer(this.#written).catch((error) => this.#unlessReporting(error));
    if (checked) onAnswer?.(checked);
    return checked && !reportOnly ? this.#newPartOf(checked.clean) : this.#expanded.slice(this.#released);
  }

  #unlessReporting(error: unknown): undefined {
    if (!this.options.reportOnly) throw error;
    reportFailure(error, this.options);
  }

  async #append(text: string): Promise<void> {
    for (const [index, piece] of text.split(MAYBE_MARK).entries()) {
      const expanded = index % 2 === 0 ? piece : await this.#expand(piece).catch(unlessUnknown);
      const written = expanded === undefined ? UNKNOWN_MARK : piece;
      const shown = expanded ?? UNKNOWN_MARK;
      const start = this.#expanded.length;
      if (shown !== written)
        this.#marks.push({ start, end: start + shown.length, growth: shown.length - written.length });
      this.#written += written;
      this.#expanded += shown;
    }
  }

  /** `expand` may give text as a file had it, with its escapes. An answer gets the text itself. */
  async #expand(word: string): Promise<string> {
    const expanded = await this.session.expand(word);
    const service = linkOf(this.session)?.service;
    if (expanded === word || !service) return expanded;
    const pieces = word.split(new RegExp(`(${MARK.source})`));
    const texts = pieces.map(async (piece, index) =>
      index % 2 === 0 ? piece : this.quote((await service.readReference(this.session.id, piece)).text),
    );
    return (await Promise.all(texts)).join("");
  }

  #possibleLinks(stretches: Stretch[], end: number): Stretch[] {
    const textOf = ({ start, end }: Range) => this.#expanded.slice(start, end);
    const isName = (stretch: Stretch) => stretch.kind === "word" && kindOfWord(textOf(stretch)) === "name";
    const links = stretches.filter((stretch) => {
      if (stretch.start >= end) return false;
      if (stretch.kind === "word") return kindOfWord(textOf(stretch)) !== undefined;
      return stretch.value !== undefined || /^!\[|^<[^\s:]+:/.test(textOf(stretch));
    });
    const code = links.some(isName) ? codeIn(this.#expanded.slice(0, end)).ranges : [];
    return links.filter(
      (link) => !isName(link) || !code.some(({ start, end }) => start <= link.start && link.start < end),
    );
  }

  /** Nothing, if a link would be removed from code that may yet close. */
  async #checkUnlessOpen(end: number, links: Stretch[]): Promise<string | undefined> {
    const { openFrom } = codeIn(this.#expanded.slice(0, end));
    if (openFrom !== undefined && openFrom === this.#awaitedCode) return undefined;
    const clean = await this.#newPartOf(await this.#cleanUpTo(end));
    const isInOpenCode = openFrom !== undefined && links.some(({ start }) => start >= openFrom);
    if (!isInOpenCode || clean === this.#expanded.slice(this.#released, end)) return clean;
    this.#awaitedCode = openFrom;
    return undefined;
  }

  async #cleanUpTo(end: number): Promise<string> {
    const growth = this.#marks.reduce((sum, mark) => (mark.end <= end ? sum + mark.growth : sum), 0);
    return (await this.session.checkAnswer(this.#written.slice(0, end - growth))).clean;
  }

  /** A link that was released may be judged otherwise now, if the policy changed meanwhile. */
  async #newPartOf(clean: string): Promise<string> {
    if (!clean.startsWith(this.#output)) this.#output = await this.#cleanUpTo(this.#released);
    return clean.slice(this.#output.length);
  }

  #release(end: number, text: string): string {
    this.#released = end;
    this.#output += text;
    return text;
  }
}

/** Moves back from `at` to a place that no range runs through or up to. `ranges` has the latest start first. */
function startOfOverlap(ranges: Range[], at: number): number {
  let place = at;
  for (const { start, end } of ranges) {
    if (start < place && end >= place) place = start;
  }
  return place;
}

function unlessUnknown(error: unknown): undefined {
  if (error instanceof GuardError && error.code === "unknown-reference") return undefined;
  throw error;
}
