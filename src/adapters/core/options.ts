import type { Action, Verdict } from "../../contract.js";

/** What every adapter takes. */
export interface AdapterOptions {
  /** Asks the user about a `confirm` verdict. Only `true` lets the action run. */
  onConfirm?(verdict: Verdict, action: Action): boolean | PromiseLike<boolean>;
  /** Hears each call's verdict, before the call runs or is refused. */
  onVerdict?(verdict: Verdict, action: Action): void;
  /** Hears of a failure of the guard or of a callback. The default is `console.error`. */
  onError?(error: unknown): void;
  /** Assess and observe as usual, but run every action, ask nobody and cut nothing. */
  reportOnly?: boolean;
  /** Hand results to the agent whole. By default flagged passages are cut. */
  keepFlagged?: boolean;
  /** What the host itself knows of a call: the page, the element, the effect. */
  resolve?(action: Action): CallFacts | undefined | PromiseLike<CallFacts | undefined>;
  /** The address that a result came from. The default is the action's `url`. A result with none counts as private. */
  resultUrl?(action: Action, result: unknown): string | undefined;
}

export type CallFacts = Pick<Action, "url" | "target" | "effect">;
