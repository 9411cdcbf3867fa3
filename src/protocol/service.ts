import type {
  Action,
  AuditEvent,
  AuditOptions,
  Effect,
  Grant,
  Observation,
  Policy,
  Scan,
  ScanOptions,
  Session,
  SessionStart,
  Status,
  Tool,
} from "../contract.js";
import type { ChatService } from "./chat-service.js";
import type { MarkKind } from "./marks.js";
import type { MemoryService } from "./memory-service.js";

/**
 * All that a guard does, as flat calls on plain JSON: this is what crosses a Worker or an
 * extension's port. Every argument is validated on this side. Calls on one session run in the
 * order in which they arrive.
 */
export interface GuardService extends SessionService, MemoryService, ChatService {
  status(): Promise<Status>;
  scan(text: string, options?: ScanOptions): Promise<Scan<string>>;
  startSession(start: SessionStart): Promise<OpenedSession>;
  resumeSession(id: string): Promise<OpenedSession>;
  setGuardPolicy(policy: Policy): Promise<void>;
  listGuardGrants(): Promise<Grant[]>;
  withdrawGuardGrant(grantId: string): Promise<void>;
  /** A long poll. The first call with an id subscribes, and each resolves to the events since the last. */
  nextEvents(subscriptionId: string, options?: AuditOptions): Promise<AuditEvent[]>;
  stopEvents(subscriptionId: string): Promise<void>;
  close(): Promise<void>;
}

export interface OpenedSession {
  id: string;
  /** The names of each public method's parameters, so that the client needs no list of its own. */
  methods: Record<string, string[]>;
}

/** Each of a session's calls, with its id first. */
export type SessionService = {
  [M in keyof SessionCalls]: (id: string, ...args: Parameters<SessionCalls[M]>) => ReturnType<SessionCalls[M]>;
};

export interface SessionCalls extends Omit<Session, "id" | "observe" | "expand">, InternalCalls {
  observe(seen: Observation): Promise<Scan<unknown>>;
  expand(value: unknown): Promise<unknown>;
}

/** For the package's other entry points. */
export interface InternalCalls {
  listTools(): Promise<Tool[]>;
  /** The client refused a result before sending it; it still counts as unread untrusted content. */
  observeRefused(): Promise<void>;
  /** Records nothing. */
  effectOf(action: Action): Promise<Effect>;
  /** Resolves to their marks. The same text from the same source has the same mark. */
  createReferences(references: NewReference[]): Promise<string[]>;
  readReference(mark: string): Promise<NewReference & { kind: MarkKind; mayReveal: boolean }>;
}

export interface NewReference {
  text: string;
  /** The URL or tool that the text came from. */
  source?: string;
  callId?: string;
}
