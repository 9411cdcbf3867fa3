/**
 * The task lives in `chrome.storage.session`, which outlasts the service worker and is closed to content scripts.
 * Only the service worker writes it. The side panel draws it, and sends commands.
 */

import type { Action, Verdict } from "umbra-guard";
import type { Answer } from "umbra-guard/dom";

export type AgentModel = { kind: "device" } | { kind: "endpoint"; url: string; model: string; key: string };

export interface Task {
  text: string;
  sessionId: string;
  tabId: number;
  model: AgentModel;
  /** `asking` is the guard's question, `needs-reply` the agent's. `needs-access`: the extension may not see the page. */
  status: "working" | "asking" | "needs-reply" | "needs-access" | "done" | "failed" | "stopped";
  steps: Step[];
  /** Flagged passages, for the user's eyes. */
  warnings: { url: string; quote: string }[];
  /** The answer, or what went wrong. */
  closing?: string;
}

export interface Step {
  /** As the agent wrote it, with marks for the text that it may not read. */
  action: Action;
  /** The action's arguments with those marks expanded: what runs, and what the user sees. */
  args: Action["args"];
  /** The element's number. It is no argument, since it means nothing to the user and would narrow a grant. */
  ref?: number;
  verdict?: Verdict;
  /** `started` is stored before the action runs, so that a restart never runs it twice. */
  state: "asking" | "approved" | "started" | "ran" | "declined" | "blocked" | "failed";
  /** What the agent is told of it. Never text from the page. */
  note?: string;
  /** The user's reply, if this step is the agent's question. */
  reply?: string;
  /** The page that it led to has been shown to the guard. */
  observed?: boolean;
}

export type Command =
  | { type: "start"; text: string; tabId: number; model: AgentModel }
  | { type: "answer"; verdictId: string; answer: Answer }
  | { type: "reply"; text: string }
  | { type: "resume" }
  | { type: "stop" };

/** A message that only starts the service worker. */
export const WAKE = "wake";
export const OFFSCREEN = "offscreen.html";

export async function loadTask(): Promise<Task | undefined> {
  return (await chrome.storage.session.get<{ task?: Task }>("task")).task;
}

export function saveTask(task: Task): Promise<void> {
  return chrome.storage.session.set({ task });
}

export function isOver({ status }: Task): boolean {
  return status === "done" || status === "failed" || status === "stopped";
}

/** The on-device chat model that this build bundles a library for, if any. The build sets it. */
declare const BUNDLED_CHAT_MODEL: { url: string; libraryUrl: string } | null;
export const CHAT_MODEL = BUNDLED_CHAT_MODEL;
