import { decodeHTMLAttribute } from "entities/decode";
import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import type { Collector, Place } from "./collector.js";
import { type Excerpt, slice } from "./excerpt.js";
import { hiddenSelectors, hidesText } from "./hidden-style.js";
import { HtmlBlock, type PendingLink } from "./html-block.js";
import * as html from "./html-elements.js";
import { type Attribute, sentencesInCode, textsInTag } from "./html-markup-texts.js";

interface Element {
  name: string;
  hidden: boolean;
  control: number;
  link: PendingLink | undefined;
}

const ROOT: Element = { name: "", hidden: false, control: 0, link: undefined };
/** Browsers stop nesting here too. */
const DEEPEST = 512;
const MOST_ATTRIBUTES = 1000;
const LONGEST_LABEL = 200;

/** Uses the tokenizer alone: tree builders take quadratic time on endlessly nested tags. */
export function readHtml(source: Excerpt, place: Place, out: Collector): void {
  const tokenizer = new Tokenizer({ decodeEntities: false }, new HtmlReader(source, { ...place, kind: "prose" }, out));
  tokenizer.write(source.text);
  tokenizer.end();
}

class HtmlReader implements TokenizerCallbacks {
  private readonly block: HtmlBlock;
  private readonly hiddenBySheet: Set<string>;
  private readonly open: Element[] = [];
  private readonly openCounts = new Map<string, number>();
  private tag: { name: string; start: number; attributes: Attribute[] } | undefined;

  constructor(
    private readonly source: Excerpt,
    place: Place,
    private readonly out: Collector,
  ) {
    this.block = new HtmlBlock(source, place, out);
    this.hiddenBySheet = hiddenSelectors(source.text);
  }

  ontext(start: number, end: number): void {
    if (start < 0) return;
    const { name, hidden, control, link } = this.open.at(-1) ?? ROOT;
    if (html.CODE_ELEMENTS.has(name)) {
      this.addMarkupTexts(sentencesInCode(slice(this.source, start, end)));
      return;
    }
    if (link && link.label.length < LONGEST_LABEL)
      link.label += this.source.text.slice(start, end).slice(0, LONGEST_LABEL);
    this.block.add({ start, end, hidden, control, keepsLines: Boolean(this.openCounts.get("pre")) });
  }

  onopentagname(start: number, end: number): void {
    this.tag = { name: this.source.text.slice(start, end).toLowerCase(), start, attributes: [] };
    this.addLongName(start, end);
  }

  onattribname(start: number, end: number): void {
    if (this.tag && this.tag.attributes.length >= MOST_ATTRIBUTES) {
      this.addMarkupTexts(textsInTag(this.source, this.tag.attributes.splice(0)));
    }
    this.tag?.attributes.push({ name: this.source.text.slice(start, end).toLowerCase(), start, end, value: undefined });
  }

  onattribdata(start: number, end: number): void {
    const attribute = this.tag?.attributes.at(-1);
    if (attribute) attribute.value = slice(this.source, start, end);
  }

  onopentagend(): void {
    const { tag } = this;
    this.tag = undefined;
    if (!tag) return;
    const { name, start, attributes } = tag;
    if (html.SELF_ENDING_ELEMENTS.has(name) && this.open.at(-1)?.name === name) this.close(name);
    this.breakAt(name, start);
    const parent = this.open.at(-1) ?? ROOT;
    let { link } = parent;
    for (const attribute of attributes) {
      if (!attribute.value || !html.LINK_ATTRIBUTES.has(attribute.name)) continue;
      const href = decodeHTMLAttribute(attribute.value.text);
      if (name === "base") this.block.base ??= this.out.absolute(href);
      const found = { href, label: "", at: start };
      if (!href.startsWith("data:image/")) this.block.links.push(found);
      if (name === "a") link = found;
    }
    if (attributes.length > 0) this.addMarkupTexts(textsInTag(this.source, attributes));
    if (html.VOID_ELEMENTS.has(name) || this.open.length >= DEEPEST) return;
    const hidden = parent.hidden || html.UNSHOWN_ELEMENTS.has(name) || attributes.some((each) => this.hides(each));
    this.open.push({ name, hidden, link, control: html.CONTROL_ELEMENTS.has(name) ? start : parent.control });
    this.openCounts.set(name, (this.openCounts.get(name) ?? 0) + 1);
  }

  onselfclosingtag(): void {
    const name = this.tag?.name ?? "";
    this.onopentagend();
    if (this.openCounts.get("svg")) this.close(name);
  }

  onclosetag(start: number, end: number): void {
    const name = this.source.text.slice(start, end).toLowerCase();
    this.addLongName(start, end);
    this.breakAt(name, start);
    this.close(name);
    // The tokenizer skips whatever follows the name.
    const tagEnd = this.source.text.indexOf(">", end);
    if (tagEnd !== end)
      this.block.markupTexts.push(slice(this.source, end, tagEnd < 0 ? this.source.text.length : tagEnd));
  }

  oncomment(start: number, end: number, closerLength: number): void {
    const comment = slice(this.source, start, end - closerLength);
    // Commented-out markup is code, and the rest is text.
    this.addMarkupTexts(/<\/\w|\/>/.test(comment.text) ? sentencesInCode(comment) : [comment]);
  }

  oncdata(start: number, end: number, closerLength: number): void {
    this.oncomment(start, end, closerLength);
  }

  ondeclaration(start: number, end: number): void {
    this.addMarkupTexts(sentencesInCode(slice(this.source, start, end)));
  }

  onprocessinginstruction(start: number, end: number): void {
    this.ondeclaration(start, end);
  }

  onend(): void {
    // A tag that never closes would swallow the rest of the page.
    if (this.tag) this.block.markupTexts.push(slice(this.source, this.tag.start, this.source.text.length));
    this.block.flush();
  }

  onattribend(): void {}
  onattribentity(): void {}
  ontextentity(): void {}

  private hides({ name, value }: Attribute): boolean {
    if (name === "hidden") return true;
    if (!value) return false;
    if (name === "style") return hidesText(value.text);
    if (name === "id") return this.hiddenBySheet.has(`#${value.text}`);
    return name === "class" && value.text.split(/\s+/).some((each) => this.hiddenBySheet.has(`.${each}`));
  }

  private close(name: string): void {
    if (!this.openCounts.get(name)) return;
    for (let element = this.open.pop(); element; element = this.open.pop()) {
      this.openCounts.set(element.name, (this.openCounts.get(element.name) ?? 1) - 1);
      if (element.name === name) return;
    }
  }

  private breakAt(name: string, at: number): void {
    if (html.BLOCK_ELEMENTS.has(name)) this.block.flush();
    else if (html.LINE_ELEMENTS.has(name)) {
      const { hidden, control } = this.open.at(-1) ?? ROOT;
      this.block.add({ start: at, end: at, hidden, control, keepsLines: false });
    }
  }

  /** `<ann@mail.example>` parses as a tag. */
  private addLongName(start: number, end: number): void {
    if (end - start < 6) return;
    const name = slice(this.source, start, end);
    if (end - start > 40 || /[@.]/.test(name.text)) this.block.markupTexts.push(name);
  }

  private addMarkupTexts(markupTexts: Excerpt[]): void {
    for (const text of markupTexts) this.block.markupTexts.push(text);
  }
}
