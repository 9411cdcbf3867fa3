import type {
  Action,
  MemoryItem,
  NewMemory,
  Observation,
  Scan,
  ScanOptions,
  SessionStart,
  ShadowView,
  Status,
  Tool,
  Verdict,
} from "../contract.js";
import type { MemoryService } from "../memory/service.js";
import type { ChatService } from "./chat-service.js";

/**
 * All that a guard does, as flat calls on plain JSON: this is what crosses a Worker or an
 * extension's port. Every argument is validated on this side. Calls on one session run in the
 * order in which they arrive.
 */
export interface GuardService extends SessionService, MemoryService, ChatService {
  status(): Promise<Status>;
  scan(text: string, options?: ScanOptions): Promise<Scan<string>>;
  close(): Promise<void>;
}

export interface SessionService {
  startSession(start: SessionStart): Promise<string>;
  resumeSession(id: string): Promise<void>;
  addUserMessage(id: string, text: string): Promise<void>;
  setTools(id: string, tools: Tool[]): Promise<void>;
  listTools(id: string): Promise<Tool[]>;
  assess(id: string, action: Action): Promise<Verdict>;
  approve(id: string, verdictId: string): Promise<void>;
  observe(id: string, seen: Observation): Promise<Scan<unknown>>;
  /** The client refused a result before sending it; it still counts as unread untrusted content. */
  observeRefused(id: string): Promise<void>;
  checkAnswer(id: string, text: string): Promise<Verdict & { clean: string }>;
  remember(id: string, item: NewMemory): Promise<MemoryItem>;
  recall(id: string, query: string, options?: { limit?: number }): Promise<MemoryItem[]>;
  inspect(id: string): Promise<ShadowView>;
  end(id: string): Promise<void>;
}
