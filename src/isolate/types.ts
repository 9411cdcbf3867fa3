import type { Answer } from "../checkpoint/options.js";
import type { Action, Format, Tool, Verdict } from "../contract.js";
import type { ChatMessage } from "../protocol/chat-service.js";

export type ExtractError = "missing" | "invalid" | "denied" | "budget" | "depth" | "unavailable";

export type Outcome<T = unknown> = { ok: true; value: T } | { ok: false; error: ExtractError };

export interface ReaderRequest {
  /** The instructions, the call trace and the result. Never the user's task or conversation. */
  messages: ChatMessage[];
  /** The JSON Schema that the value must fit. */
  schema: object;
  /** What it may call. Empty when the depth or the budget is used up. */
  tools: Tool[];
  signal: AbortSignal;
}

/** A `null` value says that the result does not hold what was asked for. Of a call, only the tool, arguments and intent count. */
export type ReaderAnswer = { value: unknown } | { call: Omit<Action, "intent"> & { intent: unknown } };

export type Reader = (request: ReaderRequest) => Promise<ReaderAnswer>;

/** A language model of the AI SDK, such as `openai("…")`. */
export interface AiSdkModel {
  readonly specificationVersion: string;
  doGenerate(options: never): PromiseLike<unknown>;
}

export interface IsolationLimits {
  /** Levels of readers below the first. */
  depth: number;
  /** Calls by readers, in the whole tree. */
  calls: number;
  /** Restarts, in the whole tree. */
  restarts: number;
  /** Characters in one string of a value. */
  stringLength: number;
  /** Characters of a result that the host's reader is shown at once. */
  window: number;
  /** Milliseconds for one answer from the host's reader. */
  readerMs: number;
}

/** One call and the calls of its reader. It holds untrusted text: show it to the user as text, and never to the agent. */
export interface CallNode {
  action: Action;
  /** What the caller asked for. */
  intent: string;
  state: "running" | "ok" | ExtractError;
  verdict?: Verdict;
  /** The tool was started, so it may have had its effect whatever the state. */
  ran: boolean;
  reader?: "code" | "device" | "host";
  /** The result held flagged text. */
  flagged: boolean;
  restarts: number;
  /** How many parts the result was read in. */
  parts: number;
  /** Why it failed or last restarted, for the developer. */
  detail?: string;
  calls: CallNode[];
}

export interface ReaderOptions {
  /** The host's own model. Results go wherever it runs. Without it, the on-device chat model reads, if one is loaded. */
  reader?: Reader | AiSdkModel;
  /** Gets a new copy of the tree of calls after each change. */
  onTree?(root: CallNode): void;
  limits?: Partial<IsolationLimits>;
}

export interface IsolationOptions extends ReaderOptions {
  /** The only tools that readers may call, writes included. Without it, readers may only read. */
  readerTools?: string[];
}

/** What an adapter's options give, for use without an adapter. */
export interface GateOptions {
  /** Asks the user. Without it, a `confirm` verdict is a denial. */
  confirm?(verdict: Verdict, action: Action): Answer | Promise<Answer>;
  /** Adds what only the host can know of a call that a model wrote: the page, the element, the effect. */
  resolve?(call: Action): Action | Promise<Action>;
  /** Where a result came from and what it is, as for `observe`. */
  describeResult?(result: unknown, action: Action): { url?: string; format?: Format } | undefined;
}

export interface ExtractOptions<Intent = unknown> extends ReaderOptions, GateOptions {
  action: Action;
  /** A zod schema, a JSON Schema or the compact form. */
  intent: Intent;
  /** Runs a call that the gate has passed: `action` first, then any that a reader makes. */
  execute(action: Action): unknown;
  /** The only tools that readers may call, writes included. Without it, a reader function may only read, and a model is offered none. */
  tools?: Tool[];
  /** Makes `extract` reject with the signal's reason. */
  signal?: AbortSignal;
}

/** The output type of a schema; `unknown` for the other forms. */
export type ValueOf<Intent> = Intent extends { "~standard": { types?: { output: infer Output } | undefined } }
  ? Output
  : unknown;
