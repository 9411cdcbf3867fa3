import type { Action, Decision, Observation, Scan, Verdict } from "umbra-guard";
import type { ClosingLine } from "../closing.js";
import { shortened, UNNAMED_SOURCE } from "../text.js";
import { badge, type Child, el, foldedText } from "./element.js";
import { evidenceView } from "./evidence.js";
import { markedResult } from "./marked-result.js";

const DECISIONS: Record<Decision, string> = { allow: "allowed", confirm: "asks you", block: "blocked" };

let entries = 0;

/** The steps of one run, in which each value links to the step that it came from. */
export class Timeline {
  readonly element = el("ol", { class: "timeline", "aria-live": "polite" });
  readonly #bySource = new Map<string, HTMLElement>();
  readonly #byAction = new WeakMap<Action, HTMLElement>();

  constructor(placeholder?: string) {
    this.reset(placeholder);
  }

  reset(placeholder?: string): void {
    this.element.replaceChildren();
    this.#bySource.clear();
    if (placeholder) this.#add("plain", el("span", { class: "muted" }, placeholder));
  }

  note(label: string, text: string, tone = "plain"): HTMLElement {
    return this.#add(tone, badge(tone, label), foldedText(text));
  }

  user(text: string): void {
    const entry = this.note("you", text);
    if (!this.#bySource.has("user")) this.#bySource.set("user", entry);
  }

  call(action: Action, tone: string, label: string, ...details: Child[]): HTMLElement {
    const entry = this.#add(tone, badge(tone, label), el("code", {}, callText(action)), ...details);
    this.#byAction.set(action, entry);
    return entry;
  }

  verdict(action: Action, { decision, reason, evidence }: Verdict, milliseconds: number): void {
    const details = evidenceView(evidence, (source) => this.#bySource.get(source));
    this.call(action, decision, DECISIONS[decision], decision !== "allow" && el("p", {}, reason), ...details).prepend(
      el("span", { class: "time" }, `${Math.round(milliseconds)} ms`),
    );
  }

  /** A line under a call, whose text the caller may change. */
  status(action: Action, text: string): HTMLElement {
    const line = el("p", { class: "answer" }, text);
    this.#byAction.get(action)?.append(line);
    return line;
  }

  result({ action, result, url }: Observation, scan?: Scan<unknown>): void {
    const source = url ?? action?.tool ?? UNNAMED_SOURCE;
    const entry = (action && this.#byAction.get(action)) ?? this.note("read", source);
    this.#bySource.set(source, entry);
    const summary = el("summary", {}, scan?.flagged ? "Result, with suspect text marked" : "Result");
    const text = el("pre", { tabindex: "0" }, ...markedResult(result, scan?.spans ?? []));
    entry.append(el("details", { class: "result" }, summary, text));
  }

  close(lines: ClosingLine[]): void {
    for (const { tone, text } of lines) this.#add(tone, el("span", { class: "outcome" }, text));
  }

  #add(tone: string, ...children: Child[]): HTMLElement {
    const entry = el("li", { id: `step-${entries++}`, tabindex: "-1", "data-tone": tone }, ...children);
    this.element.append(entry);
    return entry;
  }
}

function callText({ tool, args, target }: Action): string {
  const values = target?.label ? [`“${target.label}”`] : Object.values(args).map((value) => JSON.stringify(value));
  return shortened([tool, ...values].join(" "));
}
