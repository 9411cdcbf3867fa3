/**
 * A Worker drops what it is sent too early, so a page first waits for `ready`, which the Worker
 * sends on loading and in answer to each `hello`. Each guard then gets a port of its own by `connect`,
 * and the Worker's own channel stays free for a host's messages. Node's thread is only sent the ports.
 */

import type { GuardOptions, Progress } from "../contract.js";
import type { Outcome } from "./outcome.js";

export type Greeting =
  | { umbraGuard: "hello" | "connect" }
  /** The Worker holds `lock` for as long as it lives. Pages on plain HTTP have no locks. */
  | { umbraGuard: "ready"; lock?: string };

/** The options that can be sent. */
export type WorkerStart = Omit<GuardOptions, "worker" | "onProgress">;

/** Its URLs are absolute, as the Worker may have another base than the page. */
export interface BrowserStart extends WorkerStart {
  assets: Record<string, string>;
  webLlmUrl: string;
}

/** Sent on a guard's port. The first is `start`, with a `WorkerStart`. The rest are methods of `GuardService`. */
export interface Call {
  id: number;
  method: string;
  args: unknown[];
}

/** All progress arrives before the outcome of `start`. */
export type Reply = { progress: Progress } | { id: number; outcome: Outcome };
