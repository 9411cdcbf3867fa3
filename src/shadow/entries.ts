/** A session's log, as it is stored. Later releases must still read every shape here. */

import type { Cut } from "../content/cut-marks.js";
import type { Action, Decision, Effect, Format, Grant, Policy, Target, Tool } from "../contract.js";

export type Entry =
  | TurnEntry
  | WithdrawnEntry
  | ToolsEntry
  | PolicyEntry
  | CallEntry
  | ApprovalEntry
  | GrantEntry
  | ResultEntry
  | ReferencesEntry
  | RecallEntry;

export type TurnEntry = UserEntry | AssistantEntry | InstructionsEntry;

export interface UserEntry {
  type: "user";
  text: string;
  /** Of the text as given, so that a turn is still recognised after a purge has changed it. */
  digest?: string;
}

export interface AssistantEntry {
  type: "assistant";
  text: string;
  digest?: string;
}

export interface InstructionsEntry {
  type: "instructions";
  text: string;
  digest?: string;
}

/** The turns, approvals or grants at these positions of the log no longer count. */
export interface WithdrawnEntry {
  type: "withdrawn";
  positions: number[];
}

export interface PolicyEntry {
  type: "policy";
  policy: Policy;
}

export interface GrantEntry {
  type: "grant";
  grant: StoredGrant;
}

export interface StoredGrant extends Grant, CallPattern {}

/** The calls that a grant covers. */
export interface CallPattern {
  tool: string;
  effect: Effect;
  /** The page acted on, without its query. */
  page?: string;
  target?: Target;
  /** Arguments that must be the same. */
  fixed: Record<string, unknown>;
  /** Arguments that may hold other text. */
  free: string[];
  /** The links, addresses and accounts that the free arguments may hold. */
  identifiers: string[];
}

export interface ReferencesEntry {
  type: "references";
  references: Reference[];
  /** Text that looks like a mark but came from a result, so it stands for itself. */
  literals?: string[];
}

export interface Reference extends Cut {
  mark: string;
  /** The URL or tool that the text came from. */
  source?: string;
  callId?: string;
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
  answer?: string;
  /** The verdict offered the user a grant. */
  isGrantable?: boolean;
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
  /** The result as it was given, kept only for `exportTrace`. A purge drops it. */
  given?: { result: unknown; format?: Format };
  /** The result was refused, could not be screened or holds an attachment, so it may have said anything. */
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
