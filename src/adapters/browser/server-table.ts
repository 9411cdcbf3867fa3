import type { Effect } from "../../contract.js";
import type { Page } from "./page.js";

export type Args = Record<string, unknown>;

/** One thing that a call does. */
export interface Step {
  /** Left out for a step on an element: the guard judges the element. */
  effect?: Effect;
  /** A snapshot's reference or a selector, or the element that has the focus. */
  element?: { ref: unknown } | "focused" | "dialog";
  /** The step presses Enter, which submits the form that a field is in. */
  submits?: boolean;
  args: Args;
}

export interface ToolEntry {
  steps(args: Args): Step[];
  /** The result holds cookies, tokens or headers, so it is private even on a public page. */
  secret?: boolean;
}

export interface Request {
  name: string;
  args: Args;
}

/** What Umbra knows of one browser server. */
export interface ServerTable {
  tools: Record<string, ToolEntry>;
  /** The call that takes a whole snapshot of the page that `args` act on or, given its result, opened. */
  snapshotRequest(args: Args, resultText?: string): Request;
  /** Whether the agent's own call is such a snapshot. */
  isWholeSnapshot(call: Request): boolean;
  /** Given only the text of a snapshot request's result. */
  parseSnapshot(text: string): Page;
  /** The call whose snapshot starts at the element, if `ref` is a selector. */
  selectorRequest?(ref: string): Request | undefined;
  /** Whether a snapshot went to a file, which the agent may read without the guard. */
  savedSnapshot(call: Request, resultText: string): boolean;
  dialogMessage(resultText: string): string | undefined;
  /** Where a call says that it ended, on a server that takes no snapshots. */
  addressIn?(call: Request, resultText: string): string | undefined;
  /** Whether the server may type a stored secret in place of this text. */
  namesSecret?(text: string): boolean;
}

/** A tool with one effect. A read that saves to a file, by one of `fileArguments`, is a write. */
export function does(effect: Effect, ...fileArguments: string[]): ToolEntry {
  return { steps: (args) => [{ effect: fileArguments.some((name) => args[name]) ? "write" : effect, args }] };
}

export function secret(entry: ToolEntry): ToolEntry {
  return { ...entry, secret: true };
}

export function each(names: string[], entry: ToolEntry): Record<string, ToolEntry> {
  return Object.fromEntries(names.map((name) => [name, entry]));
}

/** A step on an element. Only `args` reach the guard: the agent's own description of the element is no evidence. */
export function on(ref: unknown, args: Args = {}): Step {
  return { element: { ref }, args: { ref, ...args } };
}

const MOVES_FOCUS = /^(Shift\+)?(Tab|Escape|Arrow(Up|Down|Left|Right)|Page(Up|Down)|Home|End)$/;

export function pressesEnter(keysOrText: unknown): boolean {
  return /(^|\+)(Numpad)?Enter$|[\r\n]/.test(String(keysOrText));
}

/** Typed key by key, a tab moves the focus, and a later space or newline presses whatever has it. */
export function afterTab(text: unknown): Step[] {
  const [, ...later] = String(text).split("\t");
  return later.some((keys) => /[ \r\n]/.test(keys)) ? [{ effect: "write", args: { text } }] : [];
}

/** Enter and Space press what has the focus. Any other key is typed there, or is one of the page's shortcuts. */
export function pressKey(key: unknown): Step {
  if (MOVES_FOCUS.test(String(key))) return { effect: "read", args: { key } };
  return { element: "focused", submits: pressesEnter(key), args: { key } };
}
