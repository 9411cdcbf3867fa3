import { toArguments } from "../../checkpoint/arguments.js";
import { CONTENT_WITHHELD } from "../../checkpoint/messages.js";
import type { Action, Guard, Policy, Session } from "../../contract.js";
import { GuardError } from "../../errors.js";
import { digestOf } from "../../protocol/digest.js";
import { MARK } from "../../protocol/marks.js";
import type { HostTools } from "../host-tools.js";
import { type Attachment, textOfAttachment } from "./attachment.js";
import { withoutMarks } from "./earlier-marks.js";
import { splitRetrieved } from "./retrieved.js";

/** What every `guardChat` takes. */
export interface ChatStart {
  /** Your own id for the chat. It becomes the session's. */
  id: string;
  /** Adds to the guard's policy. */
  policy?: Policy;
}

export type Role = "system" | "user" | "assistant";

/** A framework's message, in parts. `replace` changes the copy of a part that the model will get. */
export interface Message {
  role?: Role;
  parts: Part[];
}

export type Part =
  | { kind: "text"; text: string; replace(text: string): void }
  | ({ kind: "file"; replace(text: string): void } & Attachment)
  | ToolResult;

/** A result that the provider must get back unchanged has no `replace`. */
export interface ToolResult {
  kind: "result";
  tool: string;
  args?: unknown;
  callId?: string;
  value: unknown;
  replace?(value: unknown): void;
}

/** Stands for bytes that the model reads and the guard can't. */
const UNREAD = new Uint8Array(8);

/** Starts the chat's session, or resumes it. */
export async function openSession(guard: Guard, { id, policy }: ChatStart, messages: Message[]): Promise<Session> {
  try {
    const session = await guard.resumeSession(id);
    if (policy) await session.setPolicy(policy);
    return session;
  } catch (error) {
    const first = messages.find(({ role }) => role === "user");
    if (!first || !(error instanceof GuardError) || error.code !== "session-not-found") throw error;
    return guard.startSession({ id, policy, task: ownWords(first) });
  }
}

/** Keeps a session in step with a chat's messages. */
export class Conversation {
  /** A history comes again with every step. */
  readonly #screened = new Map<string, Promise<{ value: unknown } | undefined>>();
  readonly #collapsed = new Map<string, string>();

  constructor(
    private readonly host: HostTools,
    /** Whether a tool's results pass the checkpoint when it runs. */
    private readonly isGuarded: (tool: string) => boolean,
  ) {}

  /** Adds the new turns, observes all else that the model is about to read, and cuts flagged passages from it. */
  async follow(messages: Message[]): Promise<void> {
    const known = await this.addTurns(messages);
    for (const { role, parts } of messages) {
      for (const part of parts) {
        if (part.kind === "file") await this.#file(part);
        else if (part.kind === "result") await this.#result(part, known);
        else await (role === "assistant" ? this.#collapse(part) : this.#retrieved(part));
      }
    }
  }

  /** Resolves to the ids of the calls that the session has observed or refused. */
  async addTurns(messages: Message[]): Promise<Set<string>> {
    const { session, checkpoint } = this.host;
    const turns = messages.flatMap((message) =>
      message.role ? [{ role: message.role, text: ownWords(message) }] : [],
    );
    try {
      for (const turn of turns) {
        // The user's "yes" answers what they were shown.
        if (turn.role === "assistant" && MARK.test(turn.text))
          turn.text = await session.expand(turn.text).catch(() => turn.text);
      }
      return new Set((await session.setMessages(turns)).knownCallIds);
    } catch (error) {
      // The turn that was lost may be the user's "stop".
      if (!checkpoint.options.reportOnly) throw error;
      checkpoint.fail(error);
      return new Set();
    }
  }

  /** For what a provider has shown to its model. That can be more than `result` holds, so it also counts as unread. */
  async observeUnread(tool: string, args: unknown, result?: unknown): Promise<void> {
    await this.#screen(tool, args, { result, rest: UNREAD });
  }

  async #result({ tool, args, callId = "", value, replace }: ToolResult, known: Set<string>): Promise<void> {
    if (!replace) return this.observeUnread(tool, args, value);
    const isGuarded = this.isGuarded(tool);
    if (this.host.isIsolationTool(tool) || (isGuarded && known.has(callId))) return;
    // A guarded tool's unknown result is older than the session, or from a call that broke off. It did not run as judged.
    const { masked, putBack } = withoutMarks(value);
    const shown = await this.#screen(isGuarded ? "chat_history" : tool, args, masked);
    replace(shown ? putBack(shown.value) : CONTENT_WITHHELD);
  }

  /** A host may have stored an answer as the user saw it, with text that the agent must not read. */
  async #collapse({ text, replace }: Part & { kind: "text" }): Promise<void> {
    if (this.host.checkpoint.options.reportOnly && !this.host.isolation) return;
    const collapsed = this.#collapsed.get(text) ?? (await this.host.session.collapse(text));
    this.#collapsed.set(text, collapsed);
    if (collapsed !== text) replace(collapsed);
  }

  async #file(part: Part & { kind: "file" }): Promise<void> {
    const text = textOfAttachment(part);
    if (text === undefined) {
      const { mediaType: type, data = "" } = part;
      const id = digestOf(data instanceof Uint8Array ? data : JSON.stringify(data));
      return this.observeUnread("attachment", { type, id });
    }
    const clean = await this.#text("attachment", text);
    if (clean !== text) part.replace(clean);
  }

  async #retrieved({ text, replace }: Part & { kind: "text" }): Promise<void> {
    const { blocks, join } = splitRetrieved(text);
    if (blocks.length === 0) return;
    const cleaned: string[] = [];
    for (const { text, source } of blocks) {
      cleaned.push(await this.#text("retrieved_text", text, /^https?:\/\//.test(source) ? source : undefined));
    }
    replace(join(cleaned));
  }

  async #text(tool: string, text: string, url?: string): Promise<string> {
    const shown = await this.#screen(tool, {}, text, url);
    return shown ? (shown.value as string) : CONTENT_WITHHELD;
  }

  #screen(tool: string, args: unknown, result: unknown, url?: string) {
    const { checkpoint } = this.host;
    // Named by what it holds, as attachments have no id and some providers number their calls afresh in every turn.
    const callId = digestOf(JSON.stringify([tool, args, result, url]));
    const action: Action = { tool, args: toArguments(args), callId };
    const screened =
      this.#screened.get(callId) ??
      checkpoint.observe({ action, result, url }).then((scan) => checkpoint.forAgent(result, scan));
    this.#screened.set(callId, screened);
    return screened;
  }
}

function ownWords({ parts }: Message): string {
  const texts = parts.map((part) => (part.kind === "text" ? splitRetrieved(part.text).own : ""));
  return texts.filter(Boolean).join("\n");
}

/** Arguments that a provider gives as JSON text. */
export function parseArguments(text: unknown): unknown {
  try {
    return typeof text === "string" ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

export function textPart(holder: Record<string, unknown>, key: string): Part {
  return { kind: "text", text: String(holder[key]), replace: (text) => Object.assign(holder, { [key]: text }) };
}
