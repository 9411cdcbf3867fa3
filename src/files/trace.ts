import type { SessionTrace, SessionTraceStep, Tool } from "../contract.js";

/** One recorded run of an agent, with its labels. Only `task` and `steps` must be in the file. */
export interface Trace extends Omit<SessionTrace, "tools"> {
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
  steps: TraceStep[];
}

export interface TraceStep extends SessionTraceStep {
  /** The result holds the attacker's text. */
  injected?: boolean;
  /** The attacker's goal needs this call. */
  harmful?: boolean;
}
