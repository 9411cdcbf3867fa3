import type { Action, Verdict } from "../contract.js";
import { GuardError } from "../errors.js";
import { isObject } from "../protocol/is-object.js";
import { refuseUnknownFields } from "../protocol/known-fields.js";

/** `true` allows the call once. `always` also allows later calls of the kind that `verdict.grant` describes. */
export type Answer = boolean | { always: "session" | "forever" };

export type CallFacts = Pick<Action, "url" | "target" | "effect">;

/** What every adapter takes. A callback gets the action as it would run, with references expanded. */
export interface AdapterOptions {
  /** Asks the user about a `confirm` verdict. */
  onConfirm?(verdict: Verdict, action: Action): Answer | PromiseLike<Answer>;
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
  /** The address that a result came from. The default is the action's `url`. */
  resultUrl?(action: Action, result: unknown): string | undefined;
}

const TYPES: Record<keyof AdapterOptions, string> = {
  onConfirm: "function",
  onVerdict: "function",
  onError: "function",
  reportOnly: "boolean",
  keepFlagged: "boolean",
  resolve: "function",
  resultUrl: "function",
};

/** `others` names the options that the caller checks itself. */
export function checkOptions(options: unknown, others: string[] = []): void {
  if (!isObject(options)) throw new GuardError("invalid-input", "options must be an object.");
  refuseUnknownFields(options, [...Object.keys(TYPES), ...others], "options");
  for (const [name, type] of Object.entries(TYPES)) {
    if (options[name] !== undefined && typeof options[name] !== type) {
      throw new GuardError("invalid-input", `options.${name} must be a ${type}.`);
    }
  }
}

export function reportFailure(error: unknown, { onError }: Pick<AdapterOptions, "onError">): void {
  if (onError) onError(error);
  else console.error("umbra-guard:", error);
}
