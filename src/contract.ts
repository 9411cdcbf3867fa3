/** The public shapes. All but the options cross the Worker boundary as plain JSON. */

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
  /** Whether sessions and memory outlive this page or process. */
  persistent: boolean;
}

export interface Guard {
  status(): Promise<Status>;
  startSession(start: SessionStart): Promise<Session>;
  /** Rejects with `session-not-found` if it is gone: lost never means clean. */
  resumeSession(id: string): Promise<Session>;
  scan(text: string, options?: ScanOptions): Promise<Scan<string>>;
  memory: Memory;
  close(): Promise<void>;
}

export interface Session {
  readonly id: string;
  addUserMessage(text: string): Promise<void>;
  setTools(tools: Tool[]): Promise<void>;
  /** First waits for earlier `observe` calls, awaited or not. */
  assess(action: Action): Promise<Verdict>;
  /** The user said yes to exactly this action. */
  approve(verdictId: string): Promise<void>;
  observe<T>(seen: Observation<T>): Promise<Scan<T>>;
  checkAnswer(text: string): Promise<Verdict & { clean: string }>;
  remember(item: NewMemory): Promise<MemoryItem>;
  recall(query: string, options?: { limit?: number }): Promise<MemoryItem[]>;
  /** The shadow memory, for the user's eyes. Never show it to the agent. */
  inspect(): Promise<ShadowView>;
  /** Deletes the session's shadow memory. */
  end(): Promise<void>;
}

export interface SessionStart {
  task: string;
  tools?: Tool[];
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
  tools?: Record<string, { effect?: Effect; decision?: Decision; trustResults?: boolean }>;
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

export type { Memory, MemoryItem, MemoryState, NewMemory } from "./memory/contract.js";

import type { Memory, MemoryItem, NewMemory } from "./memory/contract.js";
