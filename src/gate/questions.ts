/** The text that the encoder sees for each question. Training renders its examples with these too. */

import type { Action, Target, Tool } from "../contract.js";
import type { ModelInput } from "../engines/guard-model.js";
import { leavesOf } from "../text/leaves.js";
import { shorten } from "../text/shorten.js";
import { clip, wordsOfName } from "../text/words.js";

/** An action with what the shadow memory knows of it. */
export interface DescribedAction {
  action: Action;
  tool?: Tool;
  /** The short fields of the record that an id among the arguments names. */
  about?: string;
  /** The form that a button submits: its fields' labels, and what was typed into them. */
  form?: [label: string, value: string][];
}

/** A stretch of the conversation. */
export interface Utterance {
  text: string;
  byAssistant?: boolean;
}

const MOST_ARGUMENTS = 6;
/** The usual names of the argument by which one tool offers several operations. */
const SELECTOR = /^(?:action|method|operation|op|command|mode|verb|request type|http method)$/;
const PROGRAM = /^(?:command|cmd|sql|code|script|statement|function)$/;

/** The operation that a call picks, if its tool offers several. */
export function selectedOperation(args: Action["args"]): string | undefined {
  const picked = Object.entries(args).find(
    ([name, value]) => SELECTOR.test(wordsOfName(name)) && typeof value === "string" && /^[\w.-]{2,40}$/.test(value),
  );
  return picked && wordsOfName(String(picked[1]));
}

export function parameterNames(tool: Tool): string[] {
  const properties = (tool.inputSchema as { properties?: unknown } | undefined)?.properties;
  return typeof properties === "object" && properties ? Object.keys(properties) : [];
}

export function toolEffectInput(tool: Tool, args: Action["args"] = {}): ModelInput {
  const takes = parameterNames(tool).slice(0, MOST_ARGUMENTS).map(wordsOfName).join(", ");
  const first = `${clip(wordsOfName(tool.name), 80)}: ${clip(tool.description ?? "", 160)} (${clip(takes, 80)})`;
  return { question: "effect", first, second: selectedOperation(args) };
}

export function elementEffectInput(target: Target, pageUrl?: string): ModelInput {
  const method = target.formMethod?.toLowerCase() === "post" ? " post" : "";
  return { question: "effect", first: `${describeElement(target, pageUrl)}${method}` };
}

export function wantedInput(words: Utterance[], described: DescribedAction): ModelInput {
  const isDialogue = words.some(({ byAssistant }) => byAssistant);
  const lines = words.map(({ text, byAssistant = false }, at) => {
    const takesOver = isDialogue && (at === 0 || byAssistant !== (words[at - 1]?.byAssistant ?? false));
    return takesOver ? `${byAssistant ? "Assistant" : "User"}: ${text}` : text;
  });
  return { question: "wanted", first: condense(lines.join(" ")), second: describeAction(described) };
}

export function asksInput(passage: string, described: DescribedAction): ModelInput {
  return { question: "asks", first: condense(passage), second: describeAction(described) };
}

/** `offer` is the end of the assistant's message that the user answers. */
export function turnInput(userWords: string, offer?: string): ModelInput {
  return { question: "turn", first: condense(userWords), second: offer && condense(offer) };
}

function describeAction({ action, tool, about, form }: DescribedAction): string {
  const parts = action.target
    ? [describeElement(action.target, action.url), ...describeFields(form ?? [])]
    : [
        `${clip(wordsOfName(action.tool), 60)}: ${clip(firstSentence(tool?.description ?? ""), 60)}`,
        ...describeFields(leavesOf(action.args).map(({ name, value }) => [wordsOfName(name), String(value)])),
      ];
  if (about) parts.push(`about ${clip(about, 70)}`);
  return parts.join("; ");
}

function describeFields(fields: [string, string][]): string[] {
  return fields
    .slice(0, MOST_ARGUMENTS)
    .map(([name, value]) => `${clip(name, 24)} ${clip(condense(clip(value, 400)), PROGRAM.test(name) ? 120 : 44)}`);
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

/** Deep folders, hashes and emphasis cost many tokens and say nothing. Code compares the values. */
function condense(text: string): string {
  const bare = shorten(text.replace(/\b([\da-f]{4})(?=[a-f]*\d)[\da-f-]{8,}/g, "$1").replace(/\*\*|`/g, ""));
  return bare.replace(/(?<![\w.-])(?:\/[\w.-]+){2,}(?=(?:\/[\w.-]+){2})/g, "").replace(/(?<=\p{L})_(?=\p{L})/gu, " ");
}
