import { linkOf } from "../client/link.js";
import type { Guard } from "../contract.js";
import { GuardError } from "../errors.js";
import { abortable } from "../protocol/abortable.js";
import type { ChatLoadRequest, ChatReply, ChatRequest, ChatService } from "../protocol/chat-service.js";
import { plainValue } from "../protocol/plain-input.js";

export interface ChatModelOptions extends ChatLoadRequest {
  /** From 0 to 1, never falling. */
  onProgress?(fraction: number): void;
  /** Stops the download. Files that are complete stay cached. */
  signal?: AbortSignal;
}

export interface ChatModel {
  /** The prebuilt model's id, or the served model's URL. */
  readonly id: string;
  /** In tokens, prompt and reply together. */
  readonly contextWindow: number;
  /** For the host's own use, such as its agent. Nothing here is screened or gated. */
  complete(request: ChatRequest & { signal?: AbortSignal }): Promise<ChatReply>;
  /** Frees the GPU. The files stay cached. */
  unload(): Promise<void>;
}

/**
 * Loads a chat model into the guard's Worker. From then on it is the reader where the host gives none.
 * Rejects with `engine-unavailable` without WebGPU.
 */
export async function loadChatModel(guard: Guard, options: ChatModelOptions = {}): Promise<ChatModel> {
  const service = linkOf(guard)?.service;
  if (!service) throw new GuardError("invalid-input", "guard must come from createGuard or connectGuard.");
  const { model, secondOpinion, onProgress, signal } = options;
  signal?.throwIfAborted();

  const loading = service.chatLoad(plainValue({ model: withAbsoluteUrls(model), secondOpinion }, "options"));
  // If the service fails, `loading` says so.
  if (onProgress) followProgress(service, onProgress).catch(() => {});
  try {
    await abortable(loading, signal);
  } catch (error) {
    if (signal?.aborted) await service.chatUnload();
    throw error;
  }

  const status = await service.chatStatus();
  if (status.state !== "ready") throw new GuardError("closed", "The chat model was unloaded.");
  onProgress?.(1);
  return {
    id: status.model,
    contextWindow: status.contextWindow,
    complete: async ({ signal, ...request }) => completeOn(service, plainValue(request, "request"), signal),
    unload: async () => service.chatUnload(),
  };
}

export async function completeOn(service: ChatService, request: ChatRequest, signal?: AbortSignal): Promise<ChatReply> {
  signal?.throwIfAborted();
  const requestId = crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    return await abortable(service.chatComplete(requestId, request), signal);
  } catch (error) {
    if (signal?.aborted) await service.chatCancel(requestId);
    throw error;
  }
}

async function followProgress(service: ChatService, onProgress: (fraction: number) => void): Promise<void> {
  let status = await service.chatStatus();
  while (status.state === "loading") {
    onProgress(status.progress);
    status = await service.chatStatus(status.revision);
  }
}

/** The Worker would resolve a relative URL against its own script. */
function withAbsoluteUrls(model: ChatLoadRequest["model"]): ChatLoadRequest["model"] {
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  if (typeof model !== "object" || model === null) return model;
  const absolute = (url: string) =>
    typeof url === "string" && URL.canParse(url, base) ? new URL(url, base).href : url;
  return { ...model, url: absolute(model.url), libraryUrl: absolute(model.libraryUrl) };
}
