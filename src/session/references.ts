import { rejoinMarks, restoreMarks } from "../content/cut-restore.js";
import { GuardError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { newId } from "../protocol/id.js";
import { MARK, MARK_ID_LENGTH, type MarkKind } from "../protocol/marks.js";
import type { Reference, ReferencesEntry } from "../shadow/entries.js";
import { mapStrings, stringsIn } from "./json-strings.js";

/** The start of a mark, however it goes on, or hex that may be a mark's id without its start. */
const MARK_LIKE = /umbra\\?[-_](?:cut|ref)\\?[-_][0-9a-f]{0,20}|[0-9a-f]{10,40}/gi;
const MARKS = new RegExp(MARK, "g");
const HALF_ID = MARK_ID_LENGTH / 2;
/** Shorter text may be in an answer by chance. */
const SHORTEST_COLLAPSED = 16;

const UNKNOWN =
  "This was not done, because it holds a mark (umbra-cut-… or umbra-ref-…) that is damaged or belongs to " +
  "another session. Copy each mark exactly as you were given it, or read its source again.";

/** The text that a session's marks stand for. */
export class References {
  readonly #byMark = new Map<string, Reference>();
  readonly #byContent = new Map<string, string>();
  /** One slip leaves a mark's start or half of its id whole, so a damaged mark is still known for one. */
  readonly #halfIds = new Set<string>();
  readonly #literals = new Set<string>();
  /** How long the session's log is. */
  step = 0;
  /** The step at which this process last handed each mark out. */
  readonly issuedAt = new Map<string, number>();

  add({ references, literals = [] }: ReferencesEntry): void {
    for (const reference of references) {
      const { mark } = reference;
      this.#byMark.set(mark, reference);
      this.#byContent.set(contentKey(kindOfMark(mark), reference), mark);
      this.#halfIds.add(mark.slice(-HALF_ID)).add(mark.slice(-MARK_ID_LENGTH, -HALF_ID));
    }
    for (const literal of literals) this.#literals.add(literal);
  }

  get(mark: string): Reference {
    const reference = this.#byMark.get(mark);
    if (!reference) throw new GuardError("unknown-reference", UNKNOWN);
    return reference;
  }

  /** For arguments, which may be files: the text is escaped as the place of its mark needs. */
  expand<T>(value: T): T {
    const find = (mark: string) => this.#byMark.get(mark);
    const whole = mapStrings(value, (text) => rejoinMarks(text, find));
    return this.#expand(whole, (text) => restoreMarks(text, find));
  }

  /** For what a person will read. */
  expandProse<T>(value: T): T {
    return this.#expand(value, (text) => text.replace(MARKS, (mark) => this.#byMark.get(mark)?.text ?? mark));
  }

  collapse(text: string): string {
    const hidden = [...this.#byMark.values()].filter(
      (reference) => reference.text.length >= SHORTEST_COLLAPSED && !MARK.test(reference.text),
    );
    return hidden
      .sort((a, b) => b.text.length - a.text.length)
      .reduce((collapsed, reference) => collapsed.replaceAll(reference.text, reference.mark), text);
  }

  has(mark: string): boolean {
    return this.#byMark.has(mark);
  }

  markOf(contentKey: string): string | undefined {
    return this.#byContent.get(contentKey);
  }

  /** What looks like a mark, and is neither a reference nor known to be mere text. */
  strayMarksIn(text: string): string[] {
    const strays: string[] = [];
    for (const [token] of text.matchAll(MARK_LIKE)) {
      const isSuspect = /^u/i.test(token) || this.#holdsHalfId(token.toLowerCase());
      if (isSuspect && !this.#byMark.has(token) && !this.#literals.has(token)) strays.push(token);
    }
    return strays;
  }

  #holdsHalfId(hex: string): boolean {
    for (let at = 0; this.#halfIds.size > 0 && at + HALF_ID <= hex.length; at++) {
      if (this.#halfIds.has(hex.slice(at, at + HALF_ID))) return true;
    }
    return false;
  }

  #expand<T>(value: T, restore: (text: string) => string): T {
    let added = 0;
    for (const text of stringsIn(value)) {
      if (this.strayMarksIn(text).length > 0) throw new GuardError("unknown-reference", UNKNOWN);
      for (const [mark] of text.matchAll(MARKS)) added += this.#byMark.get(mark)?.text.length ?? 0;
    }
    if (added > LIMITS.resultBytes) {
      const limit = `${LIMITS.resultBytes / 2 ** 20} MiB`;
      throw new GuardError("limit-exceeded", `The text behind these marks is over the size limit of ${limit}.`);
    }
    return mapStrings(value, (text) => (MARK.test(text) ? restore(text) : text));
  }
}

/** References that are being made. They count once `entries` is in the log. */
export class ReferenceDraft {
  readonly #made = new Map<string, Reference>();
  readonly #literals = new Set<string>();

  constructor(private readonly known: References) {}

  markFor(kind: MarkKind, content: Omit<Reference, "mark">): string {
    const key = contentKey(kind, content);
    const old = this.known.markOf(key) ?? this.#made.get(key)?.mark;
    const mark = old ?? `umbra-${kind}-${newId().slice(0, MARK_ID_LENGTH)}`;
    if (!old) this.#made.set(key, { mark, ...content });
    this.known.issuedAt.set(mark, this.known.step);
    return mark;
  }

  /** Whatever looks like a mark in `value`, and is none, may be written back as it is. */
  keepAsText(value: unknown): void {
    for (const text of stringsIn(value)) for (const stray of this.known.strayMarksIn(text)) this.#literals.add(stray);
  }

  get entries(): ReferencesEntry[] {
    const references = [...this.#made.values()];
    const marks = new Set(references.map(({ mark }) => mark));
    const literals = [...this.#literals].filter((literal) => !marks.has(literal));
    return references.length + literals.length > 0 ? [{ type: "references", references, literals }] : [];
  }
}

export function kindOfMark(mark: string): MarkKind {
  return mark.startsWith("umbra-cut-") ? "cut" : "ref";
}

function contentKey(kind: MarkKind, { text, written, source }: Omit<Reference, "mark">): string {
  return JSON.stringify([kind, source, text, written]);
}
