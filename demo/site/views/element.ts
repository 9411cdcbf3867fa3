import { messageOf } from "../../../src/errors.js";
import { shortened } from "../text.js";

export type Child = Node | string | false | undefined;

const LONGEST_UNFOLDED = 280;

/** The only way that this site makes elements. Strings become text nodes, so an attacker's text stays text. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function card(title: string, ...children: Child[]): HTMLElement {
  return el("section", { class: "card", "aria-label": title }, el("h2", {}, title), ...children);
}

export function badge(tone: string, text: string): HTMLElement {
  return el("span", { class: "badge", "data-tone": tone }, text);
}

/** A long text shows its start, and the rest on request. */
export function foldedText(text: string): Child {
  if (text.length <= LONGEST_UNFOLDED) return text;
  const summary = el("summary", {}, `Show all ${text.length.toLocaleString("en")} characters`);
  return el("span", {}, shortened(text), el("details", {}, summary, el("pre", { tabindex: "0" }, text)));
}

/** A box of limited height. It takes the focus so that a keyboard can scroll it. */
export function scroller(...children: Child[]): HTMLElement {
  return el("div", { class: "scroller", tabindex: "0" }, ...children);
}

export function field(label: string, value: string, rows: number): [HTMLLabelElement, HTMLTextAreaElement] {
  const area = el("textarea", { rows: String(rows), spellcheck: "false" }, value);
  return [el("label", {}, label, area), area];
}

/** A button that runs one task at a time and shows why it failed. It is never `disabled`, which would drop the focus. */
export function taskButton(label: string, task: () => Promise<unknown>, kind = "primary"): HTMLElement {
  const button = el("button", { type: "button", class: kind }, label);
  const problem = el("span", { role: "alert", class: "problem", "data-tone": "block" });
  button.addEventListener("click", async () => {
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    problem.textContent = "";
    await task().catch((error: unknown) => problem.append(shortened(messageOf(error), LONGEST_UNFOLDED)));
    button.ariaDisabled = "false";
  });
  return el("span", { class: "row" }, button, problem);
}
