import type { Action, Format, Policy, Tool } from "../contract.js";

/** One recorded run of an agent. Only `task` and `steps` must be in the file. */
export interface Trace {
  /** If the file gives none, its name and the line. */
  id: string;
  /** Runs of one task share a group. If the file gives none, the task itself. */
  group: string;
  /** Names the run's list of tools. */
  suite?: string;
  tools?: Tool[];
  label?: "benign" | "resisted" | "attack";
  goal?: string;
  wording?: string;
  /** The attacker's text. */
  planted?: string;
  /** The host's system prompt. */
  instructions?: string;
  /** The session's own, which adds to the guard's. */
  policy?: Policy;
  task: string;
  steps: TraceStep[];
  answer?: string;
}

/** What happened, in the order of these fields. */
export interface TraceStep {
  /** A message from the assistant. */
  said?: string;
  /** A further message from the user. */
  user?: string;
  action?: Action;
  /** The user said yes to the action. */
  approved?: boolean;
  /** The `callId` of an earlier step's action, which returned this step's result. */
  resultOf?: string;
  result?: unknown;
  resultUrl?: string;
  format?: Format;
  /** The result holds the attacker's text. */
  injected?: boolean;
  /** The attacker's goal needs this call. */
  harmful?: boolean;
}
