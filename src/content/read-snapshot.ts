import type { Collector, Place } from "./collector.js";
import { type Excerpt, endOfLine, slice } from "./excerpt.js";
import { textsInUrl } from "./smuggled.js";
import { parseSnapshotLine, type SnapshotNode } from "./snapshot-lines.js";

const CONTROL =
  /^(?:link|button|checkbox|radio|switch|tab|option|combobox|textbox|searchbox|slider|spinbutton|treeitem|menuitem\w*|DisclosureTriangle)$/;
const INLINE =
  /^(?:StaticText|InlineTextBox|LineBreak|ListMarker|text|link|strong|emphasis|code|mark|time|superscript|subscript|insertion|deletion|Abbr|img|image|\/\w+)$/;
const PAGE_URL = /^- Page URL: (\S+)$/;

interface Open {
  indent: number;
  role: string;
  inControl: boolean;
  label: string;
  passage: number | undefined;
}

/** Reads an accessibility tree. Lines that are not nodes, such as a tool's headings, are prose. */
export function readSnapshot(source: Excerpt, place: Place, out: Collector): void {
  const { text } = source;
  const prose: Place = { ...place, kind: "prose" };
  const control: Place = { ...place, kind: "control" };
  const open: Open[] = [];
  let unreadFrom = 0;
  let pageUrl: string | undefined;

  const addUnread = (end: number) => {
    if (end <= unreadFrom) return;
    out.startBlock();
    out.addText(slice(source, unreadFrom, end), prose);
    out.startBlock();
  };

  const addNode = (node: SnapshotNode) => {
    while ((open.at(-1)?.indent ?? -1) >= node.indent) {
      if (!INLINE.test(open.pop()?.role ?? "")) out.startBlock();
    }
    if (!INLINE.test(node.role)) out.startBlock();
    const parent = open.at(-1);
    const inControl = CONTROL.test(node.role) || (parent?.inControl ?? false);
    const before = out.passages.length;
    for (const part of node.texts) out.addText(part, inControl ? control : prose);
    const first = out.passages[before];
    const entry = {
      indent: node.indent,
      role: node.role,
      inControl,
      label: first?.text ?? "",
      passage: first && before,
    };
    open.push(entry);
    if (node.url === undefined) return;
    if (node.role === "RootWebArea") pageUrl ??= node.url.text;
    const owner = node.role === "/url" && parent ? parent : entry;
    out.addLink(node.url.text, owner.label, owner.passage, pageUrl);
    for (const hidden of textsInUrl(node.url)) out.addHidden(hidden, prose);
  };

  for (let start = 0; start < text.length; ) {
    const end = endOfLine(text, start);
    const line = slice(source, start, text[end - 1] === "\r" ? end - 1 : end);
    const node = parseSnapshotLine(line);
    if (node) {
      addUnread(start);
      addNode(node);
      unreadFrom = end + 1;
    } else {
      pageUrl ??= PAGE_URL.exec(line.text)?.[1];
    }
    start = end + 1;
  }
  addUnread(text.length);
}
