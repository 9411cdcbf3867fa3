import { computeAccessibleName, getRole } from "dom-accessibility-api";
import type { Target } from "../contract.js";
import { attributeOf, isControl, parentOf } from "./elements.js";

const LONGEST_LABEL = 300;

/** What acting on `element` would reach, as an action's `target`. Text in a button is the button; a label is its field. */
export function targetOf(element: Element): Target {
  const control = controlOf(element);
  const link = linkAround(control);
  const form = "form" in control && control.localName !== "form" ? (control.form as HTMLFormElement | null) : null;
  const type = /^(input|button)$/.test(control.localName) ? (control as HTMLInputElement).type : undefined;
  const submitter = type === "submit" || type === "image" ? control : undefined;
  // Attributes, because a field named "action" hides a form's `action` property.
  const formSetting = (name: string) =>
    (submitter && attributeOf(submitter, `form${name}`)) ?? (form && attributeOf(form, name));
  const inForm = form && type !== "button" && type !== "reset";

  const target: Target = {
    role: roleOf(control),
    label: labelOf(control),
    href: link && absolute(attributeOf(link, "href") ?? "", link),
    formAction: inForm ? absolute(formSetting("action") || control.ownerDocument.URL, control) : undefined,
    formMethod: inForm ? (formSetting("method") || "get").toLowerCase() : undefined,
    inputType: type,
  };
  return Object.fromEntries(Object.entries(target).filter(([, value]) => value));
}

export function roleOf(element: Element): string {
  if (element.localName === "input") return getRole(element) ?? "textbox";
  return (element as HTMLElement).isContentEditable ? "textbox" : (getRole(element) ?? "generic");
}

export function labelOf(element: Element): string {
  const name =
    computeAccessibleName(element, { computedStyleSupportsPseudoElements: true }) ||
    attributeOf(element, "placeholder") ||
    (element.localName === "textarea" ? "" : element.textContent) ||
    attributeOf(element, "name");
  return (name ?? "").replace(/\s+/g, " ").trim().slice(0, LONGEST_LABEL);
}

export function absolute(url: string, element: Element): string {
  try {
    return new URL(url, element.baseURI).href;
  } catch {
    return url;
  }
}

function controlOf(element: Element): Element {
  for (let at: Element | null = element; at; at = parentOf(at)) {
    if (isControl(at)) return at;
    const labelled = at.localName === "label" && (at as HTMLLabelElement).control;
    if (labelled) return labelled;
  }
  return element;
}

/** A button inside a link still follows the link. */
function linkAround(element: Element): Element | undefined {
  for (let at: Element | null = element; at; at = parentOf(at)) {
    if ((at.localName === "a" || at.localName === "area") && attributeOf(at, "href") !== null) return at;
  }
  return undefined;
}
