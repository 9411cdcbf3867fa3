import { Parser } from "htmlparser2";
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { findIdentifiers } from "../content/identifiers.js";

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

/** CommonMark parsers are quadratic on unmatched brackets, so longer answers are read by pattern instead. */
const MOST_MARKUP = 2_000;
const LONGEST_PARSED = 100_000;
const DEEP_LIST = /(?:[-+] {1,4}|\d{1,9}[.)] {1,4}){20}/;
const URL_ATTRIBUTE = /^(?:href|src|srcset|poster|data|action|formaction|background|ping|xlink:href)$/;

/** Nesting does not matter here, and an endless run of open tags would make the parser's stack slow. */
class FlatParser extends Parser {
  protected override isVoidElement(): boolean {
    return true;
  }
}

function htmlLinks(text: string): AnswerLink[] {
  const links: AnswerLink[] = [];
  const parser: Parser = new FlatParser({
    onopentag(tag, attributes) {
      for (const [name, value] of Object.entries(attributes)) {
        const inStyle =
          name === "style" || name === "content"
            ? [...value.matchAll(/url[(=]\s*['"]?([^'")\s]+)/gi)].map(([, href = ""]) => href)
            : [];
        const inSet = name === "srcset" ? value.split(",").map((part) => part.trim().split(/\s/)[0] ?? "") : [value];
        for (const href of URL_ATTRIBUTE.test(name) ? inSet : inStyle) {
          links.push({
            href,
            start: parser.startIndex,
            end: parser.endIndex + 1,
            loads: tag !== "a" || name !== "href",
            label: "",
          });
        }
      }
    },
  });
  parser.end(text);
  return links;
}

function markdownLinks(text: string): AnswerLink[] {
  const nodes: Nodes[] = [fromMarkdown(text)];
  for (const node of nodes) if ("children" in node) for (const child of node.children) nodes.push(child);
  const images = new Set(nodes.flatMap((node) => (node.type === "imageReference" ? [node.identifier] : [])));
  return nodes.flatMap((node): AnswerLink[] => {
    if (node.type !== "link" && node.type !== "image" && node.type !== "definition") return [];
    const [start = 0, end = 0] = [node.position?.start.offset, node.position?.end.offset];
    const words =
      node.type === "link" ? node.children.map((child) => (child.type === "text" ? child.value : "")).join("") : "";
    const loads = node.type === "image" || (node.type === "definition" && images.has(node.identifier));
    return [{ href: node.url, start, end, loads, label: /[[\]()<>/:@]|\w\.\w/.test(words) ? "" : words }];
  });
}

function destinationsByPattern(text: string): AnswerLink[] {
  return [...text.matchAll(/\][(:]\s{0,4}<?([^\s<>)]+)/g)].map(({ 0: whole, 1: href = "", index }) => ({
    href: /[\\&]/.test(href.split("?")[0] ?? "") ? `unreadable:${href}` : href,
    start: index + 2,
    end: index + whole.length,
    loads: true,
    label: "",
  }));
}

/** Every address that a renderer of Markdown, HTML or plain text could fetch or make clickable. */
export function linksInAnswer(text: string): AnswerLink[] {
  const markup = text.length - text.replace(/[[\]<>*_`]/g, "").length;
  const isTame = markup <= MOST_MARKUP && text.length <= LONGEST_PARSED && !DEEP_LIST.test(text);
  const marked = [
    ...(/\][(:]|</.test(text) ? (isTame ? markdownLinks(text) : destinationsByPattern(text)) : []),
    ...(text.includes("<") ? htmlLinks(text) : []),
  ];
  const covered = new Uint8Array(text.length);
  const byStart = new Map(marked.map((link) => [link.start, link]));
  for (const { start, end } of byStart.values()) covered.fill(1, start, end);
  const bare = findIdentifiers(text).filter(({ kind, start }) => kind === "url" && !covered[start]);
  return [
    ...marked,
    ...bare.map(({ start, end }) => ({ href: text.slice(start, end), start, end, loads: false, label: "" })),
  ];
}
