import { parseUrl } from "../../content/parse-url.js";
import type { Target } from "../../contract.js";

/** One line of an accessibility snapshot. */
export interface PageNode {
  depth: number;
  role: string;
  label: string;
  ref?: string;
  href?: string;
  focused: boolean;
}

export interface Page {
  url?: string;
  /** In reading order. */
  nodes: PageNode[];
}

const FIELD_ROLES = new Set(["textbox", "searchbox", "combobox", "spinbutton"]);
const CONTROL_ROLES = /^(button|link|checkbox|radio|switch|slider|tab|option|menuitem\w*|treeitem)$/;
const MOST_SUBMIT_BUTTONS = 3;

export function isField(node: PageNode): boolean {
  return FIELD_ROLES.has(node.role);
}

/** Filling or typing at such a control presses it. */
export function isPressed({ role = "" }: Target): boolean {
  return role !== "slider" && CONTROL_ROLES.test(role);
}

/** What a click on the node would reach: text inside a button is the button. */
export function targetAt(page: Page, node: PageNode): Target {
  const isControl = (candidate: PageNode) => isField(candidate) || CONTROL_ROLES.test(candidate.role);
  const reached = [node, ...ancestorsOf(page, node)].find(isControl) ?? node;
  const label = reached.label || textUnder(page, reached);
  if (reached.href === undefined) return { role: reached.role, label };
  return { role: reached.role, label, href: parseUrl(reached.href, page.url)?.href ?? reached.href };
}

/**
 * What Enter in a field would press. A snapshot does not say which button submits a form, so this is
 * the first row of buttons after the field, in the nearest container that has one.
 */
export function submitTargets(page: Page, field: PageNode): Target[] {
  if (field.role === "searchbox") return [];
  const after = page.nodes.indexOf(field);
  for (const container of ancestorsOf(page, field)) {
    const following = descendantsOf(page, container).slice(after - page.nodes.indexOf(container));
    const first = following.findIndex(({ role }) => role === "button");
    const leader = following[first];
    if (!leader) {
      if (container.role === "form" || container.role === "search") break;
      continue;
    }
    const row = following.slice(first).filter(({ depth }) => depth <= leader.depth);
    const end = row.findIndex(({ role }) => role !== "button");
    return row.slice(0, Math.min(end < 0 ? row.length : end, MOST_SUBMIT_BUTTONS)).map((node) => targetAt(page, node));
  }
  return [{ role: "button", label: `Submit ${field.label}`.trim() }];
}

/** Nearest first. */
function ancestorsOf(page: Page, node: PageNode): PageNode[] {
  const ancestors: PageNode[] = [];
  for (const earlier of page.nodes.slice(0, page.nodes.indexOf(node)).reverse()) {
    if (earlier.depth < (ancestors.at(-1) ?? node).depth) ancestors.push(earlier);
  }
  return ancestors;
}

function descendantsOf(page: Page, node: PageNode): PageNode[] {
  const following = page.nodes.slice(page.nodes.indexOf(node) + 1);
  const end = following.findIndex(({ depth }) => depth <= node.depth);
  return end < 0 ? following : following.slice(0, end);
}

function textUnder(page: Page, node: PageNode): string {
  const labels = descendantsOf(page, node).map(({ label }) => label);
  return labels.filter(Boolean).slice(0, 8).join(" ").slice(0, 200);
}
