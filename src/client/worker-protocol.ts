/**
 * Comlink calls hang if they are sent too early, so the page first waits for `ready`, which the Worker
 * sends on loading and in answer to each `hello`. Each guard then gets a port of its own by `connect`,
 * and the Worker's own channel stays free for a host's messages.
 */

import type { GuardOptions, Policy, Progress } from "../contract.js";
import type { AssetUrls } from "../engines/assets.js";
import type { Outcome } from "./outcome.js";

export type Greeting =
  | { umbraGuard: "hello" | "connect" }
  /** The Worker holds `lock` for as long as it lives. Pages on plain HTTP have no locks. */
  | { umbraGuard: "ready"; lock?: string };

export interface WorkerStart {
  name: string;
  engine: NonNullable<GuardOptions["engine"]>;
  policy?: Policy;
  /** Absolute, as the Worker may have another base than the page. */
  assets: AssetUrls;
  webLlmUrl: string;
}

/** What Comlink exposes on a guard's port. */
export interface WorkerApi {
  start(start: WorkerStart): Promise<Outcome<void>>;
  call(method: string, args: unknown[]): Promise<Outcome>;
}

/** Sent on the same port, so that all progress arrives before `start` resolves. */
export interface ProgressMessage {
  progress: Progress;
}
