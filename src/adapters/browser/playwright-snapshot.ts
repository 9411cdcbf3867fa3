import type { Page, PageNode } from "./page.js";

const QUOTED_KEY = /^'((?:[^']|'')*)'(?:: ?(.*))?$/;
const BARE_KEY = /^(.*?)(?::(?: (.*))?)?$/;
const KEY = /^([\w/-]+)(?: ("(?:[^"\\]|\\.)*"))?((?: \[[^\]]*\])*)$/;
/** Playwright leaves out a longer name, so only text can pass this. */
const LONGEST_LINE = 8000;

/** Reads the result of `browser_snapshot`. A reference counts only where Playwright puts one, never inside a name or text. */
export function parsePlaywrightSnapshot(text: string): Page {
  const lines = text.split("\n");
  const start = lines.indexOf("```yaml");
  const url = lines[lines.indexOf("### Page") + 1]?.match(/^- Page URL: (.*)$/)?.[1];
  const nodes: PageNode[] = [];
  if (start < 0) return { url, nodes };

  for (const line of lines.slice(start + 1, lines.indexOf("```", start))) {
    const depth = line.search(/\S/);
    if (!line.startsWith("- ", depth)) continue;
    const entry = line.slice(depth + 2);
    if (entry.startsWith("/url: ")) {
      const link = nodes.at(-1);
      if (link) link.href = scalar(entry.slice("/url: ".length));
      continue;
    }
    const node = parseEntry(entry.slice(0, LONGEST_LINE), depth);
    if (node) nodes.push(node);
  }
  return { url, nodes };
}

function parseEntry(entry: string, depth: number): PageNode | undefined {
  const quoted = entry.match(QUOTED_KEY);
  const [, key = "", value = ""] = quoted ?? entry.match(BARE_KEY) ?? [];
  const [, role, name, attributes = ""] = (quoted ? key.replaceAll("''", "'") : key).match(KEY) ?? [];
  if (!role) return undefined;
  const ref = attributes.match(/\[ref=(\w+)\]/)?.[1];
  return { depth, role, label: scalar(name ?? value), ref, focused: attributes.includes("[active]") };
}

function scalar(text: string): string {
  if (!text.startsWith('"')) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text.slice(1, -1);
  }
}
