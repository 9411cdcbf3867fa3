import type { Session, Tool } from "../contract.js";
import type { Call, RawOutcome } from "./call.js";
import type { AdapterOptions } from "./options.js";

/** Made by `isolation()` of `umbra-guard/isolate`. It is a value, so a program that doesn't isolate bundles none of it. */
export interface Isolation {
  /** Lines for the system prompt. */
  readonly instructions: string;
  /** The tools that the agent gets for working with references. */
  readonly tools: Tool[];
  /** A tool's JSON Schema, with the `intent` argument. */
  withIntent(inputSchema: object): object;
  /** The call that `call` first puts to the gate, for hosts that ask the user ahead. None if there is nothing to ask. */
  gatedCall(call: Call, session: Session): Promise<Call | undefined>;
  /** Answers the agent's call of any tool with a JSON value. */
  call(call: Call, host: IsolationHost): Promise<Reply>;
}

export interface IsolationHost {
  session: Session;
  options: AdapterOptions;
  signal?: AbortSignal;
  /** The host's tools that a reader could call: those with no approval step of their own. */
  tools: Tool[];
  /** The adapter's whole guarded path. With `execute`, that runs in place of a host's tool. */
  run(call: Call, execute?: () => unknown): Promise<RawOutcome>;
}

/** What the agent gets for a call. */
export interface Reply {
  value: unknown;
  failed: boolean;
}
