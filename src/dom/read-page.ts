import type { Span } from "../contract.js";
import { attributeOf, childrenOf, isControl, read } from "./elements.js";
import { absolute, labelOf, roleOf } from "./target-of.js";
import { hidesAll, hidesText } from "./visibility.js";

export interface PageReading {
  url: string;
  /** Compact HTML for `observe` and for the agent. Text that a person would not see is in `<span hidden>`. */
  html: string;
  /** The visible controls. In `html`, `controls[7]` has the attribute `ref=7`. */
  controls: Element[];
  /** The page's text under spans that the guard found in `html`, ready for a CSS `Highlight`. */
  rangesOf(spans: Pick<Span, "start" | "end">[]): Range[];
}

const SKIPPED = /^(script|style|noscript|template|head)$/;
const KEPT_BLOCKS = /^(h[1-6]|li|form|nav|p)$/;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escapeHtml = (text: string) => text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);

/** Reads the page as it is drawn, so text that a style sheet hides is known to be hidden. */
export function readPage(root: Document | Element = document): PageReading {
  const page = root.nodeType === Node.DOCUMENT_NODE ? (root as Document) : (root as Element).ownerDocument;
  const writer = new PageWriter();
  if (root === page) writer.html = `<title>${escapeHtml(page.title)}</title>\n`;
  writer.visit(root === page ? page.documentElement : (root as Element), false);
  const { html, controls, texts } = writer;
  return {
    url: page.URL,
    html,
    controls,
    rangesOf: (spans) => spans.flatMap((span) => texts.flatMap((text) => rangeOf(text, span) ?? [])),
  };
}

interface WrittenText {
  node: Text;
  start: number;
  end: number;
}

class PageWriter {
  html = "";
  readonly controls: Element[] = [];
  readonly texts: WrittenText[] = [];
  /** Written once text follows, so that empty blocks leave nothing. */
  #separator = "";

  visit(element: Element, inHidden: boolean): void {
    const tag = read(element, "localName");
    if (SKIPPED.test(tag)) return;
    const style = getComputedStyle(element);
    const hidden = inHidden || hidesAll(element, style);
    if (/^(input|textarea|select|img)$/.test(tag)) {
      this.#write(tag === "img" ? describeImage(element, hidden) : this.#field(element as HTMLInputElement, hidden));
      return;
    }

    const isBlock = tag === "br" || !/^(inline|contents|table-cell)/.test(style.display);
    const control = !hidden && style.visibility === "visible" && isControl(element);
    const kept = control ? (tag === "a" ? "a" : "button") : !hidden && KEPT_BLOCKS.test(tag) && tag;
    this.#separate(isBlock ? "<br>\n" : style.display === "table-cell" ? " " : "");
    if (kept) this.#write(`<${kept}${control ? this.#controlAttributes(element, kept) : ""}>`, !control);
    const textsBefore = this.texts.length;
    for (const child of childrenOf(element)) {
      const type = read(child, "nodeType");
      if (type === Node.ELEMENT_NODE) this.visit(child as Element, hidden);
      if (type === Node.TEXT_NODE) this.#text(child as Text, () => hidden || hidesText(child as Text, element, style));
    }
    if (control && this.texts.length === textsBefore) this.#write(escapeHtml(labelOf(element)));
    if (kept) this.#write(`</${kept}>`, true);
    if (isBlock) this.#separate(kept && !control ? "" : "<br>\n");
  }

  #text(node: Text, isHidden: () => boolean): void {
    if (node.data.trim() === "") {
      this.#separate(" ");
      return;
    }
    const hidden = isHidden();
    this.#write(hidden ? "<span hidden>" : "");
    const start = this.html.length;
    this.html += encode(node.data);
    this.texts.push({ node, start, end: this.html.length });
    if (hidden) this.html += "</span>";
  }

  #controlAttributes(element: Element, tag: string): string {
    const href = tag === "a" && absolute(attributeOf(element, "href") ?? "", element);
    const role = roleOf(element);
    const shownRole = role !== "button" && role !== "link" && role !== "generic" && role;
    return ` ref=${this.controls.push(element) - 1}${attribute("href", href)}${attribute("role", shownRole)}`;
  }

  #field(field: HTMLInputElement, hidden: boolean): string {
    if (hidden) return "";
    const ref = ` ref=${this.controls.push(field) - 1}`;
    const label = escapeHtml(labelOf(field));
    if (/^(submit|button|reset|image)$/.test(field.type)) return `<button${ref}>${label}</button>`;
    const named = `${ref} aria-label="${label}"`;
    if (field.localName === "select") {
      const options = [...(field as unknown as HTMLSelectElement).options].map(
        ({ selected, text }) => `<option${selected ? " selected" : ""}>${escapeHtml(text)}</option>`,
      );
      return `<select${named}>${options.join("")}</select>`;
    }
    if (field.localName === "textarea") return `<textarea${named}>${escapeHtml(field.value)}</textarea>`;
    const toggles = field.type === "checkbox" || field.type === "radio";
    const state = toggles
      ? field.checked
        ? " checked"
        : ""
      : attribute("value", field.type !== "password" && field.value);
    return `<input${named} type=${field.type}${state}>`;
  }

  #separate(separator: string): void {
    if (separator.length > this.#separator.length) this.#separator = separator;
  }

  /** A block's own tag needs no line break before it. */
  #write(markup: string, separates = false): void {
    this.html += (separates ? "" : this.#separator) + markup;
    this.#separator = "";
  }
}

function describeImage(image: Element, hidden: boolean): string {
  const alt = attribute("alt", attributeOf(image, "alt"));
  return alt && `<img${alt}${hidden ? " hidden" : ""}>`;
}

function attribute(name: string, value: string | false | null): string {
  return value ? ` ${name}="${escapeHtml(value)}"` : "";
}

function encode(text: string): string {
  return text.replace(/[ \t\r\n]+|[&<>]/g, (found) => ENTITIES[found] ?? " ");
}

function rangeOf({ node, start, end }: WrittenText, span: Pick<Span, "start" | "end">): Range | undefined {
  if (span.end <= start || span.start >= end) return undefined;
  const range = node.ownerDocument.createRange();
  range.setStart(node, offsetIn(node.data, span.start - start));
  range.setEnd(node, offsetIn(node.data, span.end - start));
  return range;
}

/** Undoes `encode` for one offset. */
function offsetIn(text: string, encodedOffset: number): number {
  let written = 0;
  for (const { 0: piece, index } of text.matchAll(/[ \t\r\n]+|./gs)) {
    if (written >= encodedOffset) return index;
    written += encode(piece).length;
  }
  return text.length;
}
