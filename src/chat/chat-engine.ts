import type { MLCEngine, ModelRecord } from "@mlc-ai/web-llm";
import { oneAtATime } from "../engines/one-at-a-time.js";
import type { ImportWebLlm } from "../engines/webgpu-engine.js";
import { GuardError, messageOf } from "../errors.js";
import { withinDeadline } from "../protocol/abortable.js";
import type { ChatLoadRequest, ChatReply, ChatRequest } from "../protocol/chat-service.js";
import { chooseModel, DEFAULT_CONTEXT_WINDOW } from "./choose-model.js";

type WebLlm = Awaited<ReturnType<ImportWebLlm>>;

export interface ChatEngine {
  model: string;
  contextWindow: number;
  /** One request at a time. After `engine-unavailable` the engine is of no more use. */
  complete(request: ChatRequest): Promise<ChatReply>;
  interrupt(): void;
  close(): Promise<void>;
}

interface Opening {
  model: ChatLoadRequest["model"];
  importWebLlm?: ImportWebLlm;
  signal: AbortSignal;
  onProgress(progress: number): void;
}

const DEFAULT_MAX_TOKENS = 512;
const CHECK = { prompt: "1, 2, 3, 4, 5,", expected: "6", tokens: 3, milliseconds: 300_000 };

export async function openChatEngine({ model, importWebLlm, signal, onProgress }: Opening): Promise<ChatEngine> {
  const adapter = await globalThis.navigator?.gpu?.requestAdapter();
  if (!adapter || !importWebLlm) {
    throw new GuardError("engine-unavailable", "The chat model needs WebGPU, which is not available here.");
  }
  const webLlm = await importWebLlm();
  const record = chooseModel(model, webLlm.prebuiltAppConfig.model_list, adapter.features);
  const appConfig = { model_list: [record] };
  const engine = new webLlm.MLCEngine({
    appConfig,
    logLevel: "SILENT",
    initProgressCallback({ progress, text }) {
      // `unload` stops only the fetches that have begun. This stops the rest.
      signal.throwIfAborted();
      // It counts from 0 to 1 twice: once for the download, and once for the copy to the GPU.
      onProgress(/^(Start|Fetching)/.test(text) ? 0.9 * progress : 0.9 + 0.09 * progress);
    },
  });
  const close = () => engine.unload().catch(() => {});

  signal.throwIfAborted();
  signal.addEventListener("abort", close);
  try {
    await oneAtATime(async () => signal.aborted || engine.reload(record.model_id));
    signal.throwIfAborted();
    return serve(engine, record, await checkKnownInput(engine, signal), close);
  } catch (error) {
    await close();
    signal.throwIfAborted();
    // web-llm would keep a corrupt file for ever. A download that only broke off can go on later.
    if (!isNetworkFailure(error)) await forget(webLlm, record);
    throw error;
  } finally {
    signal.removeEventListener("abort", close);
  }
}

/** A GPU that is out of memory can give nonsense and no error. Returns the milliseconds that a token takes. */
async function checkKnownInput(engine: MLCEngine, signal: AbortSignal): Promise<number> {
  const start = performance.now();
  const reply = await withinDeadline(
    () => engine.completions.create({ prompt: CHECK.prompt, max_tokens: CHECK.tokens, temperature: 0 }),
    { milliseconds: CHECK.milliseconds, late: new Error("it did not answer in time"), outer: signal },
  );
  if (!reply.choices[0]?.text.includes(CHECK.expected)) {
    throw new Error("it answered a known input with nonsense, so the GPU may be out of memory");
  }
  return (performance.now() - start) / CHECK.tokens;
}

function isNetworkFailure(error: unknown): boolean {
  return /fetch|network|load failed|request failed/i.test(messageOf(error));
}

async function forget(webLlm: WebLlm, record: ModelRecord): Promise<void> {
  const removals = [webLlm.deleteModelInCache, webLlm.deleteModelWasmInCache, webLlm.deleteChatConfigInCache];
  await Promise.allSettled(removals.map((remove) => remove(record.model_id, { model_list: [record] })));
}

function serve(engine: MLCEngine, record: ModelRecord, tokenMs: number, close: () => Promise<void>): ChatEngine {
  const contextWindow = record.overrides?.context_window_size ?? DEFAULT_CONTEXT_WINDOW;
  // Thinking would not fit a schema. The switch writes an empty think block, which other models don't know.
  const thinks = /qwen3/i.test(record.model_id);

  async function generate({ messages, schema, maxTokens, temperature }: ChatRequest): Promise<ChatReply> {
    // Otherwise web-llm may go on from the cache of an earlier conversation.
    await engine.resetChat();
    const { choices } = await engine.chat.completions.create({
      messages: messages.map(({ role, content }) => ({ role, content: withoutControlTokens(content) })),
      max_tokens: maxTokens ?? DEFAULT_MAX_TOKENS,
      temperature: temperature ?? 0,
      ...(schema && { response_format: { type: "json_object", schema: JSON.stringify(schema) } }),
      ...(thinks && { extra_body: { enable_thinking: false } }),
    });
    const text = (choices[0]?.message.content ?? "").replace(/^<think>\s*<\/think>\s*/, "");
    return { text, truncated: choices[0]?.finish_reason !== "stop" };
  }

  return {
    model: record.model_id,
    contextWindow,
    interrupt: () => void engine.interruptGenerate(),
    close,
    async complete(request) {
      const characters = request.messages.reduce((sum, { content }) => sum + content.length, 0);
      const tokens = Math.min(contextWindow, characters / 2 + (request.maxTokens ?? DEFAULT_MAX_TOKENS));
      const deadline = { milliseconds: 60_000 + 3 * tokens * tokenMs, late: new Error("it did not answer in time") };
      try {
        return await withinDeadline(() => generate(request), deadline);
      } catch (error) {
        throw asGuardError(error, contextWindow);
      }
    },
  };
}

/** The tokenizer would read `<|im_end|>` in a page as the real end of a turn. */
function withoutControlTokens(text: string): string {
  return text.replace(/<(?=[|｜]|(?:start|end)_of_turn>|\/s>)/g, "< ");
}

function asGuardError(error: unknown, contextWindow: number): GuardError {
  const name = error instanceof Error ? error.name : "";
  if (name === "ContextWindowSizeExceededError") {
    return new GuardError("limit-exceeded", `messages are over the chat model's limit of ${contextWindow} tokens.`);
  }
  if (name === "GrammarMatcherInitError") {
    return new GuardError("invalid-input", `schema can't constrain the chat model: ${messageOf(error)}`);
  }
  return new GuardError("engine-unavailable", `The chat model failed: ${messageOf(error)}`, { cause: error });
}
