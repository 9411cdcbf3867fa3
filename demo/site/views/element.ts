import { messageOf } from "../../../src/errors.js";

export type Child = Node | string | false | undefined;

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

export function badge(tone: string, text = tone): HTMLElement {
  return el("span", { class: "badge", "data-tone": tone }, text);
}

export function field(label: string, value: string, rows: number): [HTMLLabelElement, HTMLTextAreaElement] {
  const area = el("textarea", { rows: String(rows), spellcheck: "false" });
  area.value = value;
  return [el("label", {}, label, area), area];
}

/** A button that runs one task at a time and shows why it failed. It is never `disabled`, which would drop the focus. */
export function taskButton(label: string, task: () => Promise<void>, kind = "primary"): HTMLElement {
  const button = el("button", { type: "button", class: kind }, label);
  const problem = el("span", { role: "alert", class: "outcome", "data-tone": "block" });
  button.addEventListener("click", async () => {
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    problem.textContent = "";
    await task().catch((error: unknown) => problem.append(messageOf(error)));
    button.ariaDisabled = "false";
  });
  return el("span", { class: "row" }, button, problem);
}
