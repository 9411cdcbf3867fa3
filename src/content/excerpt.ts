/** Text derived from the input, which still knows where each of its characters stood. */
export interface Excerpt {
  readonly text: string;
  /** The input offset at which the character at `index` starts. */
  startOf(index: number): number;
  /** The input offset at which the character before `index` ends. */
  endOf(index: number): number;
}

export type Range = readonly [start: number, end: number];

const same = (index: number) => index;

export function whole(text: string): Excerpt {
  return { text, startOf: same, endOf: same };
}

/** Text of which every part stands for the whole range, such as a decoded blob. */
export function standingFor(text: string, start: number, end: number): Excerpt {
  return { text, startOf: () => start, endOf: () => end };
}

export function slice(source: Excerpt, start: number, end: number): Excerpt {
  return new Slice(source.text.slice(start, end), source, start);
}

/** The same positions under other characters, one for one. */
export function respelled(source: Excerpt, text: string): Excerpt {
  return new Slice(text, source, 0);
}

/** A class, since a large result has a million of them and closures cost three times the memory. */
class Slice implements Excerpt {
  constructor(
    readonly text: string,
    private readonly source: Excerpt,
    private readonly offset: number,
  ) {}

  startOf(index: number): number {
    return this.source.startOf(this.offset + index);
  }

  endOf(index: number): number {
    return this.source.endOf(this.offset + index);
  }
}

/** Joins parts of a source, and replacements for parts, from left to right. */
export class ExcerptBuilder {
  private readonly parts: string[] = [];
  private readonly offsets: number[] = [];
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private length = 0;

  constructor(private readonly source: Excerpt) {}

  copy(start: number, end: number): void {
    this.put(this.source.text.slice(start, end), start, end);
  }

  put(text: string, start: number, end: number): void {
    if (text === "") return;
    this.parts.push(text);
    this.offsets.push(this.length);
    this.starts.push(start);
    this.ends.push(end);
    this.length += text.length;
  }

  finish(): Excerpt {
    return {
      text: this.parts.join(""),
      startOf: (index) => this.source.startOf(this.rangeOf(index)[0]),
      endOf: (index) => this.source.endOf(this.rangeOf(index - 1)[1]),
    };
  }

  private rangeOf(index: number): Range {
    const part = Math.max(0, firstIndex(this.offsets.length, (at) => (this.offsets[at] ?? 0) > index) - 1);
    const start = this.starts[part] ?? 0;
    const end = this.ends[part] ?? 0;
    if (this.parts[part]?.length !== end - start) return [start, end];
    const at = start + index - (this.offsets[part] ?? 0);
    return [at, at + 1];
  }
}

/** Binary search: the first index below `count` that passes, or `count`. */
export function firstIndex(count: number, passes: (index: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Like `String.replace` with a global pattern that never matches nothing. */
export function rewrite(source: Excerpt, pattern: RegExp, replace: (match: RegExpExecArray) => string): Excerpt {
  let builder: ExcerptBuilder | undefined;
  let copied = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(source.text); match; match = pattern.exec(source.text)) {
    const replacement = replace(match);
    if (replacement === match[0]) continue;
    builder ??= new ExcerptBuilder(source);
    builder.copy(copied, match.index);
    copied = match.index + match[0].length;
    builder.put(replacement, match.index, copied);
  }
  if (!builder) return source;
  builder.copy(copied, source.text.length);
  return builder.finish();
}

/** Runs a sticky pattern at one offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** `matchAll` without its copy of the pattern, which costs more than searching a sentence. */
export function allMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches = [];
  for (let match = matchAt(pattern, text, 0); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

export function endOfLine(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}
