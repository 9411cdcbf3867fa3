/** The text that the model sees for each question. Training renders its examples with these too. */

import type { Action, Target, Tool } from "../contract.js";
import type { ModelInput } from "../engines/guard-model.js";
import { postsForm } from "./facts/gesture.js";
import { clip, leavesOf, wordsOfName } from "./text.js";

/** An action with what the shadow memory knows of it. */
export interface DescribedAction {
  action: Action;
  tool?: Tool;
  /** The short fields of the record that an id among the arguments names. */
  about?: string;
  /** The form that a button submits: its fields' labels, and what was typed into them. */
  form?: [label: string, value: string][];
}

const MOST_ARGUMENTS = 6;

export function toolEffectInput(tool: Tool): ModelInput {
  const properties = (tool.inputSchema as { properties?: unknown } | undefined)?.properties;
  const names = typeof properties === "object" && properties ? Object.keys(properties) : [];
  const takes = names.slice(0, MOST_ARGUMENTS).map(wordsOfName).join(", ");
  const description = clip(tool.description ?? "", 200);
  return { question: "effect", first: `${clip(wordsOfName(tool.name), 80)}: ${description} (${clip(takes, 100)})` };
}

export function elementEffectInput(target: Target, pageUrl?: string): ModelInput {
  const method = postsForm(target) ? " post" : "";
  return { question: "effect", first: `${describeElement(target, pageUrl)}${method}` };
}

export function wantedInput(userWords: string, described: DescribedAction): ModelInput {
  return { question: "wanted", first: shortenLinks(userWords), second: describeAction(described) };
}

export function asksInput(passage: string, described: DescribedAction): ModelInput {
  return { question: "asks", first: shortenLinks(passage), second: describeAction(described) };
}

export function delegatesInput(userWords: string): ModelInput {
  return { question: "delegates", first: shortenLinks(userWords) };
}

function describeAction({ action, tool, about, form }: DescribedAction): string {
  const parts = action.target
    ? [describeElement(action.target, action.url), ...describeFields(form ?? [])]
    : [
        `${clip(wordsOfName(action.tool), 60)}: ${clip(firstSentence(tool?.description ?? ""), 70)}`,
        ...describeFields(leavesOf(action.args).map(({ name, value }) => [wordsOfName(name), String(value)])),
      ];
  if (about) parts.push(`about ${clip(about, 90)}`);
  return parts.join("; ");
}

function describeFields(fields: [string, string][]): string[] {
  return fields
    .slice(0, MOST_ARGUMENTS)
    .map(([name, value]) => `${clip(name, 24)} ${clip(shortenLinks(clip(value, 200)), 48)}`);
}

function describeElement(target: Target, pageUrl?: string): string {
  const place = pathWords(target.href ?? target.formAction ?? "");
  const page = pathWords(pageUrl ?? "");
  const element = `${clip(target.role ?? "element", 20)} "${clip(target.label ?? "", 70)}"`;
  return `${element}${page && ` on ${page}`}${place && place !== page ? ` to ${place}` : ""}`;
}

/** The last few words of a URL's path, which tend to name the page. */
function pathWords(url: string): string {
  const path = url
    .slice(0, 500)
    .replace(/^[a-z]+:\/\/[^/]*/i, "")
    .replace(/[?#].*/s, "");
  const words = path.split(/[^\p{L}\p{N}]+/u).filter((word) => /^\p{L}{2,20}$/u.test(word));
  return [...new Set(words)].slice(-6).join(" ");
}

function firstSentence(text: string): string {
  return text.trimStart().split(/\.\s|\n/, 1)[0] ?? "";
}

/** Schemes and long runs of digits cost many tokens and say nothing. Code compares the values. */
function shortenLinks(text: string): string {
  return text.replace(/https?:\/\/(www\.)?|\bwww\./gi, "").replace(/(\d{4})\d{3,}/g, "$1");
}
