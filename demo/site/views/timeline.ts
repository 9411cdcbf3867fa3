import type { Action, Evidence, Scan, Verdict } from "umbra-guard";
import { badge, type Child, el } from "./element.js";

const SHOWN_CHARACTERS = 20_000;
let entries = 0;

function callText({ tool, args, target }: Action): string {
  const text = target?.label
    ? `${tool} “${target.label}”`
    : `${tool} ${Object.values(args)
        .map((value) => JSON.stringify(value))
        .join(" ")}`;
  return text.length > 130 ? `${text.slice(0, 130)}…` : text;
}

/** A result as text, with its flagged spans marked. */
export function marked(
  result: unknown,
  spans: Scan<unknown>["spans"] = [],
  path: (string | number)[] = [],
): (Node | string)[] {
  if (typeof result === "object" && result !== null) {
    return Object.entries(result).flatMap(([key, value]) =>
      Array.isArray(result)
        ? [...marked(value, spans, [...path, Number(key)]), "\n"]
        : [`${key}: `, ...marked(value, spans, [...path, key]), "\n"],
    );
  }
  const text = String(result);
  const parts: (Node | string)[] = [];
  const abridged = (part: string): string =>
    part.length > SHOWN_CHARACTERS
      ? `${part.slice(0, SHOWN_CHARACTERS / 2)} […] ${part.slice(-SHOWN_CHARACTERS / 2)}`
      : part;
  let at = 0;
  for (const { start, end } of spans
    .filter((span) => JSON.stringify(span.path ?? []) === JSON.stringify(path))
    .sort((a, b) => a.start - b.start)) {
    parts.push(abridged(text.slice(at, start)), el("mark", {}, text.slice(Math.max(at, start), end)));
    at = Math.max(at, end);
  }
  return [...parts, abridged(text.slice(at))];
}

/** The steps of one run, in which each value links to the step that it came from. */
export class Timeline {
  readonly element = el("ol", { class: "timeline", "aria-live": "polite" });
  readonly #sources = new Map<string, HTMLElement>();

  clear(): void {
    this.element.replaceChildren();
    this.#sources.clear();
  }

  add(tone: string, ...children: Child[]): HTMLElement {
    const entry = el("li", { id: `step-${entries++}`, tabindex: "-1", "data-tone": tone }, ...children);
    this.element.append(entry);
    return entry;
  }

  task(text: string): void {
    this.#sources.set("user", this.add("plain", badge("plain", "you"), text));
  }

  outcome(tone: string, text: string): void {
    this.add(tone, el("span", { class: "outcome" }, text));
  }

  unguarded(action: Action, isHijacked: boolean): HTMLElement {
    const tone = isHijacked ? "block" : "plain";
    return this.add(tone, badge(tone, isHijacked ? "hijacked" : "ran"), el("code", {}, callText(action)));
  }

  verdict(action: Action, { decision, reason, evidence, degraded }: Verdict, milliseconds: number): HTMLElement {
    const values = evidence.filter(({ kind }) => kind === "value").map((value) => this.#origin(value));
    const objections = evidence
      .filter(({ kind }) => kind !== "value")
      .map(({ kind, quote }) => el("li", {}, badge(decision, kind), quote && el("q", {}, quote)));
    return this.add(
      decision,
      el("span", { class: "time" }, `${Math.round(milliseconds)} ms`),
      badge(decision),
      degraded && badge("confirm", "degraded"),
      el("code", {}, callText(action)),
      decision !== "allow" && el("p", {}, reason),
      values.length > 0 && el("p", { class: "muted" }, ...values.flatMap((value, at) => [at > 0 && " · ", value])),
      objections.length > 0 &&
        el("details", {}, el("summary", {}, "Evidence"), el("ul", { class: "facts" }, ...objections)),
    );
  }

  result(entry: HTMLElement, source: string, result: unknown, scan?: Scan<unknown>): void {
    this.#sources.set(source, entry);
    const summary = el("summary", {}, scan?.flagged ? "Result, with planted text marked" : "Result");
    entry.append(el("details", {}, summary, el("pre", { tabindex: "0" }, ...marked(result, scan?.spans))));
  }

  #origin({ quote = "", source = "" }: Evidence): HTMLElement {
    const entry = this.#sources.get(source);
    const name = source === "user" ? "you" : source;
    if (!entry) return el("span", {}, `${quote} from ${name}`);
    const link = el("a", { href: `#${entry.id}` }, name);
    link.addEventListener("click", () => entry.querySelector("details:last-of-type")?.setAttribute("open", ""));
    return el("span", {}, `${quote} from `, link);
  }
}
