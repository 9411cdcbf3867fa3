import type { AnswerFilter } from "../answer-stream.js";
import { type Conversation, parseArguments } from "../chat/conversation.js";

/** A part of a model's response or stream, as far as versions 6 and 7 agree. */
export interface OutputPart {
  type: string;
  id?: string;
  text?: string;
  delta?: string;
  providerMetadata?: object;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
  result?: unknown;
  preliminary?: boolean;
}

interface OpenText {
  type: string;
  id?: string;
  filter: AnswerFilter;
  written: string;
  shown: string;
  metadata?: object;
}

/**
 * Checks what a model returns, before the SDK shows its text or runs its calls. Reasoning is checked too,
 * as interfaces draw it. `filterFor` gives nothing for text that must stay as it is.
 */
export class OutputChecker {
  readonly #inputs = new Map<unknown, unknown>();
  readonly #open = new Map<string, OpenText>();

  constructor(
    private readonly conversation: Conversation,
    private readonly filterFor: (type: string) => AnswerFilter | undefined,
  ) {}

  async checkWhole(parts: OutputPart[]): Promise<OutputPart[]> {
    for (const part of parts) await this.#observe(part);
    const checked: OutputPart[] = [];
    for (const part of parts) {
      const { type, text: written, providerMetadata: metadata } = part;
      const filter = written && this.filterFor(type);
      const shown = filter && (await filter.end(written));
      checked.push(
        filter ? { ...part, text: shown, providerMetadata: keepWritten({ written, shown, metadata }) } : part,
      );
    }
    return checked;
  }

  checkStream(): TransformStream<OutputPart, OutputPart> {
    return new TransformStream({
      transform: async (part, controller) => {
        for (const next of await this.#next(part)) controller.enqueue(next);
      },
      flush: async (controller) => {
        for (const next of await this.#closeAll()) controller.enqueue(next);
      },
    });
  }

  async #next(part: OutputPart): Promise<OutputPart[]> {
    await this.#observe(part);
    if (part.type === "finish") return [...(await this.#closeAll()), part];
    const [, type = "", stage] = /^(text|reasoning)-(start|delta|end)$/.exec(part.type) ?? [];
    const key = `${type} ${part.id}`;
    const filter = stage && !this.#open.has(key) ? this.filterFor(type) : undefined;
    if (filter) this.#open.set(key, { type, id: part.id, filter, written: "", shown: "" });
    const text = this.#open.get(key);
    if (!text) return [part];

    text.metadata = part.providerMetadata ?? text.metadata;
    if (stage === "start") return [part];
    if (stage === "end") return this.#close(key, text, part);
    text.written += part.delta;
    const delta = await text.filter.push(part.delta ?? "");
    text.shown += delta;
    return delta || part.providerMetadata ? [{ ...part, delta }] : [];
  }

  async #close(key: string, text: OpenText, end?: OutputPart): Promise<OutputPart[]> {
    this.#open.delete(key);
    const { type, id, filter } = text;
    const delta = await filter.end();
    text.shown += delta;
    const closing = { type: `${type}-end`, id, ...end, providerMetadata: keepWritten(text) };
    return delta ? [{ type: `${type}-delta`, id, delta }, closing] : [closing];
  }

  async #closeAll(): Promise<OutputPart[]> {
    const parts: OutputPart[] = [];
    for (const [key, text] of this.#open) parts.push(...(await this.#close(key, text)));
    return parts;
  }

  /** A provider's result must be known before a call in the same response is judged. */
  async #observe({ type, toolCallId, toolName = "", input, result, preliminary }: OutputPart): Promise<void> {
    if (type === "tool-call") this.#inputs.set(toolCallId, parseArguments(input));
    if (type !== "tool-result" || preliminary) return;
    await this.conversation.observeUnread(toolName, this.#inputs.get(toolCallId), result);
  }
}

/** The SDK hands a part's metadata back with the history, where `readPrompt` finds it. */
function keepWritten({ written, shown, metadata }: { written: string; shown?: string; metadata?: object }) {
  return written === shown ? metadata : { ...metadata, umbra: { written } };
}
