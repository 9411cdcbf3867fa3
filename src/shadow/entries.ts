/** A session's log, as it is stored. Later releases must still read every shape here. */

import type { Action, Decision, Effect, Tool } from "../contract.js";

export type Entry = UserEntry | ToolsEntry | CallEntry | ApprovalEntry | ResultEntry | RecallEntry;

export interface UserEntry {
  type: "user";
  text: string;
  /** The model's belief that these words hand the choice of steps to a source. */
  delegates: number;
}

export interface ToolsEntry {
  type: "tools";
  tools: Tool[];
}

export interface CallEntry {
  type: "call";
  verdictId: string;
  /** Absent for a verdict on the final answer. */
  action?: Action;
  decision: Decision;
  effect: Effect;
}

export interface ApprovalEntry {
  type: "approval";
  verdictId: string;
}

export interface ResultEntry {
  type: "result";
  action?: Action;
  url?: string;
  /** The result was refused or could not be screened, so it may have said anything. */
  unread?: boolean;
  /** Text that an earlier page of the same origin also had is left out. */
  passages: StoredPassage[];
  /** `records[n]` is the record that holds record `n`, or -1. */
  records: number[];
  links: StoredLink[];
}

export interface StoredPassage {
  text: string;
  kind: "field" | "control" | "prose";
  block: number;
  unit: number;
  key?: string;
  record?: number;
  hidden?: boolean;
  flagged?: boolean;
  injection?: number;
  request?: number;
}

export interface StoredLink {
  href: string;
  /** An index into the entry's passages. */
  passage?: number;
}

export interface RecallEntry {
  type: "recall";
  /** Ids alone, so that revoking or purging an item reaches this session too. */
  itemIds: string[];
}
