import type { Page, PageNode } from "./page.js";

const LINE = /^( *)uid=(\d+_\d+)(?: (\w+))?/;
/** The quote that ends a name is the first one that only attributes follow. */
const NAME = /^ "(.*?)"((?: [a-z]+(?:="[^"]*")?)*)$/;
const LONGEST_NAME = 1000;

/**
 * Reads the result of `take_snapshot`. The server escapes nothing, so text on a page can forge whole lines.
 * Forged lines are kept beside the real ones, and a reference then names every node that claims it.
 */
export function parseDevtoolsSnapshot(text: string): Page {
  const nodes: PageNode[] = [];
  for (const line of text.split("\n")) {
    const [head, indent = "", ref, role = "text"] = line.match(LINE) ?? [];
    if (!head) continue;
    const rest = line.slice(head.length).replace(/ \[selected in the DevTools Elements panel\]$/, "");
    // The real address comes after the name, which may hold a false one.
    const urlAt = role === "link" || role === "RootWebArea" ? rest.lastIndexOf(' url="') : -1;
    const href = urlAt < 0 ? undefined : rest.slice(urlAt + ' url="'.length).replace(/"[^"]*$/, "");
    const described = (urlAt < 0 ? rest : rest.slice(0, urlAt)).slice(0, LONGEST_NAME);
    const [, name, attributes = described] = described.match(NAME) ?? [];
    const label = name ?? (described.startsWith(' "') ? described.slice(2) : "");
    const focused = role !== "RootWebArea" && / focused\b/.test(attributes);
    nodes.push({ depth: indent.length, role, label, ref, href, focused });
  }
  return { url: nodes[0]?.href, nodes };
}
