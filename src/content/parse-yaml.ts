import { LIMITS } from "../limits.js";
import { type Excerpt, endOfLine, matchAt, slice } from "./excerpt.js";
import { unfoldYaml } from "./quoted.js";
import { type Container, isCrowded, type Scalar, type Structure } from "./structure.js";
import { readYamlScalar, skipBlanks } from "./yaml-scalars.js";

const DASH = /-(?=\s|$)/y;
const KEY =
  /(?:'((?:[^'\n]|''){0,200})'|"((?:[^"\\\n]|\\.){0,200})"|([^\s'"[\]{}#&*!|>%@`](?:[^:\n]|:(?=\S)){0,128})):(?=\s|$)/y;
const DOCUMENT_MARK = /(?:---|\.\.\.) *(?=\r?\n|$)/y;
const ANCHOR_OR_TAG = /(?:&[\w-]{1,40}|!!?[\w/:.]{1,120})(?=\s|$)/y;
const FLOW_LIST = /\[((?:[^[\]{}'"\n]|'[^',\n]{0,200}'|"[^",\\\n]{0,200}"){0,2000})\]|\{\}/y;
const FLOW_ITEM = /'([^']*)'|"([^"]*)"|[^,\s](?:[^,]*[^,\s])?/g;

interface Frame {
  indent: number;
  isList: boolean;
  key: string | undefined;
  record: number;
  container: number;
}

/**
 * Reads the block style that YAML dumpers write, or gives up. General parsers recurse, expand
 * aliases and don't say where each character of a folded scalar stood. Here an alias is plain text.
 */
export function parseYaml(source: Excerpt): Structure | undefined {
  const reader = new YamlReader(source);
  return reader.read()
    ? { scalars: reader.scalars, records: reader.records, containers: reader.containers }
    : undefined;
}

class YamlReader {
  readonly scalars: Scalar[] = [];
  readonly records: number[] = [];
  readonly containers: Container[] = [];
  private readonly outer: Frame[] = [];
  private frame: Frame = { indent: -1, isList: false, key: undefined, record: -1, container: -1 };
  private wantsValue = true;
  private lineStart = 0;
  private at = 0;

  constructor(private readonly source: Excerpt) {}

  read(): boolean {
    const { text } = this.source;
    while (this.at < text.length) {
      if (!this.step() || isCrowded(this, this.at)) return false;
      this.at = skipBlanks(text, this.at);
    }
    return this.outer.length > 0;
  }

  private step(): boolean {
    const { text } = this.source;
    const { at } = this;
    if (text[at] === " " || text[at] === "\r") return true;
    if (text[at] === "\n") {
      this.lineStart = ++this.at;
      return true;
    }
    if (at === this.lineStart && this.take(DOCUMENT_MARK)) return true;
    if (text[at] === "#" || this.take(ANCHOR_OR_TAG)) {
      if (text[at] === "#") this.at = endOfLine(text, at);
      this.add(slice(this.source, at, this.at), "remark", false);
      return true;
    }
    if (this.take(DASH)) return this.enter(at, true);
    const key = this.take(KEY);
    return key ? this.readKey(key) : this.readValue();
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = matchAt(pattern, this.source.text, this.at);
    if (match) this.at += match[0].length;
    return match;
  }

  /** Finds or opens the list or mapping whose entry starts at `start`. */
  private enter(start: number, isList: boolean): boolean {
    const indent = start - this.lineStart;
    if (indent > 4 * LIMITS.nesting || /[^ -]/.test(this.source.text.slice(this.lineStart, start))) return false;
    const { frame } = this;
    // A list may stand at the same indent as its key.
    const isInside = indent > frame.indent || (indent === frame.indent && isList && !frame.isList);
    if (this.wantsValue && isInside) {
      const record = isList ? frame.record : this.records.push(frame.record) - 1;
      this.frame = { indent, isList, key: frame.key, record, container: this.open(isList) };
      return this.outer.push(frame) <= LIMITS.nesting;
    }
    while (this.frame.indent !== indent || this.frame.isList !== isList) {
      const parent = this.outer.pop();
      if (!parent) return false;
      this.frame = parent;
    }
    this.wantsValue = true;
    return true;
  }

  private readKey(match: RegExpExecArray): boolean {
    if (!this.enter(match.index, false)) return false;
    const quoted = match[3] === undefined;
    const margin = quoted ? 1 : 0;
    const inside = slice(this.source, match.index + margin, this.at - 1 - margin);
    const key = quoted ? unfoldYaml(inside, match[0].charAt(0)) : inside;
    this.frame.key = key.text;
    this.add(key, "key", quoted, quoted ? undefined : [match.index, this.at - 1]);
    return true;
  }

  private readValue(): boolean {
    const start = this.at;
    if (!this.wantsValue || this.outer.length === 0 || start - this.lineStart <= this.frame.indent) return false;
    this.wantsValue = false;
    const list = this.take(FLOW_LIST);
    if (list) {
      const { frame } = this;
      this.frame = { ...frame, container: this.open(list[1] !== undefined) };
      for (const item of (list[1] ?? "").matchAll(FLOW_ITEM)) {
        const inside = item[1] ?? item[2];
        const from = start + 1 + item.index + (inside === undefined ? 0 : 1);
        const to = from + (inside ?? item[0]).length;
        this.add(
          slice(this.source, from, to),
          "value",
          inside !== undefined,
          inside === undefined ? [from, to] : undefined,
        );
      }
      this.frame = frame;
      return true;
    }
    const scalar = readYamlScalar(this.source, start, this.frame.indent);
    if (!scalar) return false;
    this.at = scalar.end;
    this.add(scalar.value, "value", scalar.quoted, scalar.quoted ? undefined : [start, scalar.end]);
    return true;
  }

  private add(value: Excerpt, role: Scalar["role"], quoted: boolean, written?: Scalar["written"]): void {
    const { key, record, container } = this.frame;
    this.scalars.push({ value, role, key, record, container, quoted, written });
  }

  private open(isList: boolean): number {
    const { container: parent, key } = this.frame;
    return this.containers.push({ parent, key, isList, position: this.scalars.length }) - 1;
  }
}
