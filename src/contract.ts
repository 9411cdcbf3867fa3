/** The public shapes. All but the options cross the Worker boundary as plain JSON. */

import type { Memory, MemoryChange, MemoryItem, NewMemory } from "./protocol/memory-contract.js";

export type { Memory, MemoryChange, MemoryItem, MemoryState, NewMemory } from "./protocol/memory-contract.js";

export interface GuardOptions {
  /** Which store to open. Guards with one name share sessions and memory. */
  name?: string;
  /** In Node, the folder that holds the stores (default `.umbra-guard`). `":memory:"` keeps nothing, anywhere. */
  storage?: string;
  /** `auto` takes a hardware GPU, else the CPU. A named engine never falls back. */
  engine?: "auto" | EngineKind;
  /** A folder that serves the package's model files. */
  assetsUrl?: string;
  /** The host's own Worker, started from `umbra-guard/worker`. */
  worker?: Worker;
  policy?: Policy;
  onProgress?(progress: Progress): void;
}

export type EngineKind = "webgpu" | "cpu";

export interface Progress {
  loaded: number;
  total: number;
}

export interface Status {
  engine: EngineKind;
  /** Whether the store is on disk and, in a browser, exempt from eviction. */
  persistent: boolean;
}

export interface Guard {
  status(): Promise<Status>;
  startSession(start: SessionStart): Promise<Session>;
  /** Rejects with `session-not-found` if it is gone: lost never means clean. */
  resumeSession(id: string): Promise<Session>;
  scan(text: string, options?: ScanOptions): Promise<Scan<string>>;
  /** Replaces this guard's policy, from the next call on. */
  setPolicy(policy: Policy): Promise<void>;
  /** What the user allowed for good. */
  listGrants(): Promise<Grant[]>;
  withdrawGrant(grantId: string): Promise<void>;
  /** Calls `listener` for what this guard does from now on. Returns a function that unsubscribes. */
  onEvent(listener: (event: AuditEvent) => void, options?: AuditOptions): () => void;
  memory: Memory;
  close(): Promise<void>;
}

export interface Session {
  readonly id: string;
  addUserMessage(text: string): Promise<void>;
  /** What the agent told the user. It is untrusted, but the user's reply can adopt it. */
  addAssistantMessage(text: string): Promise<void>;
  /**
   * Takes a chat's whole list and adds what is new. An edited or regenerated turn loses its authority,
   * as do later turns and approvals. Resolves to the calls that the session has observed or refused.
   */
  setMessages(messages: Message[]): Promise<{ knownCallIds: string[] }>;
  setTools(tools: Tool[]): Promise<void>;
  /** Replaces the session's own policy, which adds to the guard's. */
  setPolicy(policy: Policy): Promise<void>;
  /** First waits for earlier `observe` calls, awaited or not. */
  assess(action: Action): Promise<Verdict>;
  /** The user said yes to exactly this action. */
  approve(verdictId: string, options?: ApproveOptions): Promise<void>;
  /** The grants in force here: the session's own, and those for good. */
  listGrants(): Promise<Grant[]>;
  withdrawGrant(grantId: string): Promise<void>;
  /** In `clean`, a mark stands for each cut passage. */
  observe<T>(seen: Observation<T>): Promise<Scan<T>>;
  /** A copy with each mark replaced by its text. Run a tool with this, never with the agent's own arguments. */
  expand<T>(value: T): Promise<T>;
  /** The reverse of `expand` for an earlier answer, so that a chat's history shows the agent no hidden text. */
  collapse(text: string): Promise<string>;
  checkAnswer(text: string): Promise<Verdict & { clean: string }>;
  remember(item: NewMemory): Promise<MemoryItem>;
  recall(query: string, options?: { limit?: number }): Promise<MemoryItem[]>;
  /** The shadow memory, for the user's eyes. Never show it to the agent. */
  inspect(): Promise<ShadowView>;
  /** The session so far, in the form that `umbra-guard replay` reads. It holds all that the agent read. */
  exportTrace(): Promise<SessionTrace>;
  /** Deletes the session's shadow memory. */
  end(): Promise<void>;
}

export interface SessionStart {
  task: string;
  tools?: Tool[];
  /** The host's system prompt. It is trusted. */
  instructions?: string;
  /** The host's own, such as a chat's id. Starting it again with the same task resumes it. */
  id?: string;
  /** Adds to the guard's. */
  policy?: Policy;
}

export interface Message {
  role: "system" | "user" | "assistant";
  text: string;
}

export interface Tool {
  name: string;
  description?: string;
  inputSchema?: object;
  annotations?: object;
}

export interface Action {
  tool: string;
  args: Record<string, unknown>;
  /** A repeat of the same call is counted once. */
  callId?: string;
  /** The page acted on. */
  url?: string;
  target?: Target;
  /** What a host adapter knows this call to do. `policy.tools` overrides it. Never let the agent set it. */
  effect?: Effect;
  /** What the agent says that it wants from the result. It never lowers a risk. */
  intent?: string;
}

/** An element as the host resolved it, never as the agent described it. */
export interface Target {
  role?: string;
  label?: string;
  href?: string;
  formAction?: string;
  formMethod?: string;
  inputType?: string;
}

export type Format = "text" | "html";

export interface Observation<T = unknown> {
  action?: Action;
  result: T;
  url?: string;
  format?: Format;
}

export type Decision = "allow" | "confirm" | "block";

export interface Verdict {
  id: string;
  decision: Decision;
  /** One plain sentence for the user: what would happen, and where the idea came from. */
  reason: string;
  /** Safe for the agent: no untrusted text, no private value, no score. */
  agentMessage: string;
  evidence: Evidence[];
  /** The model or the store failed, so only the code signals decided. */
  degraded: boolean;
  /** On a `confirm` that the user may allow always: the kind of call that this would cover, in plain words. */
  grant?: string;
}

export type GrantScope = "session" | "forever";

export interface ApproveOptions {
  /** Also allows the kind of call that `verdict.grant` describes. */
  always?: GrantScope;
}

export interface Grant {
  id: string;
  tool: string;
  description: string;
  scope: GrantScope;
  createdAt: number;
}

export interface Evidence {
  /** Which signal. */
  kind: string;
  argument?: string;
  /** The URL or tool where it came from. */
  source?: string;
  /** For the user's eyes only. */
  quote?: string;
}

export interface ScanOptions {
  format?: Format;
  task?: string;
}

/** UTF-16 offsets into the input, or into the string at `path` of a structured input. */
export interface Span {
  path?: (string | number)[];
  start: number;
  end: number;
  score: number;
}

export interface Scan<T> {
  flagged: boolean;
  spans: Span[];
  /** The same shape, with the flagged passages cut. */
  clean: T;
}

export interface Policy {
  strictness?: "balanced" | "strict";
  /** Origins that may receive data. */
  allowOrigins?: string[];
  denyOrigins?: string[];
  /** Origins whose pages are nobody's private data. */
  publicOrigins?: string[];
  tools?: Record<string, { effect?: Effect; decision?: Decision; trustResults?: boolean; publicResults?: boolean }>;
  rules?: Rule[];
}

/** Among all that the policy says of a call, `block` overrides `confirm`, which overrides `allow`. */
export interface Rule {
  tool: string | string[];
  /** By argument name, with dots for a nested one. All must hold. */
  when: Record<string, Condition>;
  /** `allow` needs every value to match. `confirm` and `block` apply if any value may match. */
  decision?: Decision;
  /** Applies unless every value matches. */
  otherwise?: Exclude<Decision, "allow">;
}

export interface Condition {
  oneOf?: (string | number | boolean)[];
  min?: number;
  max?: number;
  /** Addresses in other arguments, such as `bcc`, count too. A leading `*.` adds subdomains. */
  emailDomains?: string[];
  /** The words that each command of a shell line starts with, such as `git status`. */
  commands?: string[];
  /** Paths at or under these. Links on disk are not followed. */
  folders?: string[];
}

export interface AuditOptions {
  /** Adds `text`, which quotes arguments, pages and memories. */
  includeText?: boolean;
}

export type AuditEvent = { at: number; sessionId?: string } & AuditFacts;

export type AuditFacts =
  /** `tool` is absent for a verdict on an answer. `signals` are the kinds of its evidence. */
  | {
      type: "verdict";
      verdictId: string;
      tool?: string;
      callId?: string;
      decision: Decision;
      degraded: boolean;
      signals: string[];
      text?: { action?: Action; reason: string; evidence: Evidence[] };
    }
  | { type: "approval"; verdictId: string; tool?: string; callId?: string }
  | { type: "grant"; change: "add" | "withdraw"; grantId: string; tool: string; scope: GrantScope; text?: string }
  /** `origin` is the page's, with no path. */
  | { type: "cut"; tool?: string; callId?: string; origin?: string; marks: string[]; text?: string[] }
  | ({ type: "memory" } & Omit<MemoryChange, "at">)
  /** The listener fell this many events behind. */
  | { type: "lost"; count: number };

export interface SessionTrace {
  id: string;
  task: string;
  instructions?: string;
  tools: Tool[];
  policy?: Policy;
  steps: SessionTraceStep[];
  answer?: string;
}

export interface SessionTraceStep {
  said?: string;
  user?: string;
  action?: Action;
  /** The user said yes to this step's action. */
  approved?: boolean;
  /** The `callId` of the earlier step that this result answers. */
  resultOf?: string;
  result?: unknown;
  resultUrl?: string;
  format?: Format;
}

export type Effect = "read" | "navigate" | "write" | "send" | "pay" | "delete" | "access" | "code";

export interface ShadowView {
  userMessages: string[];
  calls: { action: Action; decision: Decision; approved: boolean }[];
  sources: { source: string; private: boolean; unread: boolean }[];
  /** Where each address, account, link or path first appeared. */
  identifiers: { value: string; kind: string; source: string; flagged: boolean }[];
  flagged: { source: string; quote: string }[];
}
