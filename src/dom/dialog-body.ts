import type { Action, Evidence, Verdict } from "../contract.js";

/** Controls, direction overrides and other characters that draw nothing. */
const INVISIBLE = /(?![\n\t])[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

/** Strings become text nodes, never markup, and their invisible characters are spelled out. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.map((child) => (typeof child === "string" ? reveal(child) : child)));
  return element;
}

function reveal(text: string): string {
  return text.replace(INVISIBLE, (found) => `[U+${found.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}]`);
}

/** The exact action, every value whole, with where each came from. */
export function dialogBody(verdict: Verdict, action: Action): HTMLElement {
  const title = verdict.decision === "block" ? "This action was blocked" : "Allow this action?";
  const passages = verdict.evidence.filter(({ kind, source }) => kind !== "value" && source && source !== "user");
  const quotes = uniqueByQuote(passages).map(({ quote = "", source = "" }) =>
    create("li", {}, create("blockquote", {}, quote), from(source)),
  );
  // It takes the focus so that a keyboard can scroll it.
  return create(
    "div",
    { class: "body", tabindex: "0", role: "group", "aria-label": "Details" },
    create("h2", { id: "title" }, title),
    create("p", { id: "reason" }, verdict.reason),
    create("h3", {}, "The action"),
    create("dl", {}, ...rowsOf(action, verdict.evidence)),
    ...(quotes.length > 0 ? [create("h3", {}, "What the agent read"), create("ul", {}, ...quotes)] : []),
    ...(verdict.degraded ? [create("p", { class: "note" }, "Part of the check could not run, so look closely.")] : []),
  );
}

function rowsOf({ tool, args, url, target }: Action, evidence: Evidence[]): HTMLElement[] {
  const facts = {
    Tool: tool,
    Page: url,
    Element: target && [target.role, target.label && `“${target.label}”`].filter(Boolean).join(" "),
    "Leads to": target?.href,
    "Submits to": target?.formAction,
  };
  const sourcesOf = (name: string) => [
    ...new Set(evidence.flatMap(({ argument, source }) => (argument === name && source ? [source] : []))),
  ];
  // A button sends what was typed before, so its values are not among the arguments.
  const values = evidence.filter(({ kind, source }) => kind === "value" || !source);
  const sent = uniqueByQuote(values.filter(({ argument }) => argument && !Object.hasOwn(args, argument)));
  return [
    ...Object.entries(facts).flatMap(([name, value]) => (value ? row(name, value, []) : [])),
    ...Object.entries(args).flatMap(([name, value]) =>
      row(name, typeof value === "string" ? value : (JSON.stringify(value, null, 2) ?? ""), sourcesOf(name)),
    ),
    ...sent.flatMap(({ argument = "Value", quote, source }) =>
      quote ? row(argument, quote, source ? [source] : []) : [],
    ),
  ];
}

function row(name: string, value: string, sources: string[]): HTMLElement[] {
  return [create("dt", {}, name), create("dd", {}, create("bdi", { class: "value" }, value), ...sources.map(from))];
}

function from(source: string): HTMLElement {
  const name = source === "user" ? "you" : source.replace(/^tool:/, "");
  return create("span", { class: "from" }, "from ", create("bdi", {}, name));
}

function uniqueByQuote(evidence: Evidence[]): Evidence[] {
  return [...new Map(evidence.filter(({ quote }) => quote).map((item) => [item.quote, item])).values()];
}
