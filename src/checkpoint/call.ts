import type { Action, Format, Scan, Verdict } from "../contract.js";
import type { CallFacts } from "./options.js";

/** A tool call as a host gives it. */
export interface Call extends CallFacts {
  tool: string;
  args?: unknown;
  callId?: string;
  intent?: string;
}

export interface Judged {
  action: Action;
  verdict: Verdict;
}

/** `message` is safe to hand to the agent. `error` is set if the guard itself failed. */
export interface Refusal {
  ran: false;
  message: string;
  verdict?: Verdict;
  error?: unknown;
}

/** A call that may run, with `args`: a private copy, with references expanded. */
export interface Admission {
  args: unknown;
  /** The last one gets the result. */
  actions: [...Action[], Action];
  verdict?: Verdict;
}

export interface ResultOrigin {
  url?: string;
  format?: Format;
  /** The result belongs to the tool, not to the page that the call acted on. */
  private?: boolean;
  /** The tool reported a failure without throwing. */
  failed?: boolean;
}

/** What an adapter knows about one call. */
export interface CallSettings {
  /** The user said yes in the host's own approval flow. */
  approved?: boolean;
  /** The call was admitted earlier, in a hook of its own. */
  admission?: Admission;
  signal?: AbortSignal;
  /** Splits a call that does several things, or refuses it with a message. The strictest verdict holds. */
  partsOf?(call: Call): Promise<Call[] | string | undefined>;
  describe?(result: unknown, action: Action): ResultOrigin | undefined | Promise<ResultOrigin | undefined>;
  /** Whether an error is the framework's way to pause a run, which never reaches the agent. */
  isControlFlow?(error: unknown): boolean;
}

/** A call that ran, with its result uncut. Without `scan`, the guard could not read it. */
export interface RawResult {
  ran: true;
  action: Action;
  verdict?: Verdict;
  failed: boolean;
  /** Set if the tool threw. `result` is then the error's text and fields. */
  thrown?: { error: unknown };
  result: unknown;
  url?: string;
  format?: Format;
  scan?: Scan<unknown>;
  error?: unknown;
}

export type RawOutcome = RawResult | Refusal;

/** `result` and `message` are for the agent. A result that the guard could not read is withheld. */
export type Outcome<T> =
  | { ran: true; result: T; withheld?: undefined }
  | { ran: true; result: string; withheld: true }
  | { ran: false; message: string };
