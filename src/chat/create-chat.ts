import type { Action } from "../contract.js";
import type { ImportWebLlm } from "../engines/webgpu-engine.js";
import { GuardError, messageOf } from "../errors.js";
import { abortable, withinDeadline } from "../protocol/abortable.js";
import type {
  ChatLoadRequest,
  ChatReply,
  ChatRequest,
  ChatService,
  ChatState,
  ChatStatus,
} from "../protocol/chat-service.js";
import { parse } from "../protocol/parse.js";
import { createQueue } from "../protocol/queue.js";
import { type ChatEngine, openChatEngine } from "./chat-engine.js";
import { chatRequestSchema, loadRequestSchema, requestIdSchema, revisionSchema } from "./chat-schemas.js";
import { isObjection, secondOpinionRequest } from "./second-opinion.js";

export interface Chat {
  service: ChatService;
  /** The second opinion. False when no chat model is loaded, or when it fails or is late. */
  objects(userMessages: string[], trace: Action[], action: Action): Promise<boolean>;
  close(): Promise<void>;
}

export interface ChatOptions {
  /** Absent where there is no WebGPU, as in Node. */
  importWebLlm?: ImportWebLlm;
}

/** One chat model, from the request to load it until it is unloaded. */
interface Tenancy {
  key: string;
  secondOpinion: boolean;
  ended: AbortController;
  engine: Promise<ChatEngine>;
}

const SECOND_OPINION_MS = 15_000;

export function createChat({ importWebLlm }: ChatOptions = {}): Chat {
  let status: ChatStatus = { revision: 0, state: "absent" };
  let watchers: ((status: ChatStatus) => void)[] = [];
  let tenancy: Tenancy | undefined;
  // Loads, requests and unloads take turns: web-llm breaks when they overlap.
  const inTurn = createQueue();
  const requests = new Map<string, AbortController>();

  function publish(state: ChatState): void {
    status = { ...state, revision: status.revision + 1 };
    for (const notify of watchers) notify(status);
    watchers = [];
  }

  function unload(reason = new GuardError("closed", "The chat model was unloaded.")): void {
    const leaving = tenancy;
    tenancy = undefined;
    publish({ state: "absent" });
    if (!leaving) return;
    leaving.ended.abort(reason);
    inTurn(async () => (await leaving.engine).close()).catch(() => {});
  }

  function beginLoading(key: string, model: ChatLoadRequest["model"]): Tenancy {
    if (tenancy) unload();
    const ended = new AbortController();
    const { signal } = ended;
    const onProgress = (progress: number) => {
      if (status.state === "loading" && progress > status.progress) publish({ state: "loading", progress });
    };
    publish({ state: "loading", progress: 0 });
    const engine = inTurn(async () => {
      try {
        const opened = await openChatEngine({ model, importWebLlm, signal, onProgress });
        if (!signal.aborted) publish({ state: "ready", model: opened.model, contextWindow: opened.contextWindow });
        return opened;
      } catch (error) {
        if (!signal.aborted) unload(loadFailure(error));
        throw error;
      }
    });
    return { key, secondOpinion: false, ended, engine };
  }

  async function complete(request: ChatRequest, cancelled: AbortSignal): Promise<ChatReply> {
    const current = tenancy;
    if (!current || status.state !== "ready") {
      throw new GuardError("engine-unavailable", "No chat model is loaded. Call loadChatModel first.");
    }
    const signal = AbortSignal.any([cancelled, current.ended.signal]);
    const reply = inTurn(async () => {
      const engine = await current.engine;
      signal.throwIfAborted();
      signal.addEventListener("abort", engine.interrupt);
      try {
        return await engine.complete(request);
      } catch (error) {
        if (error instanceof GuardError && error.code === "engine-unavailable" && tenancy === current) unload(error);
        throw error;
      } finally {
        signal.removeEventListener("abort", engine.interrupt);
      }
    });
    return abortable(reply, signal);
  }

  const service: ChatService = {
    async chatLoad(request) {
      const { model, secondOpinion = false } = parse(loadRequestSchema, request, "options");
      const key = JSON.stringify(model ?? null);
      if (tenancy?.key !== key) tenancy = beginLoading(key, model);
      tenancy.secondOpinion = secondOpinion;
      await abortable(tenancy.engine, tenancy.ended.signal);
    },
    async chatStatus(afterRevision) {
      const isSeen = parse(revisionSchema, afterRevision ?? undefined, "afterRevision") === status.revision;
      return isSeen ? new Promise((resolve) => watchers.push(resolve)) : status;
    },
    chatUnload: async () => unload(),
    async chatComplete(requestId, request) {
      const cancel = new AbortController();
      requests.set(parse(requestIdSchema, requestId, "requestId"), cancel);
      try {
        return await complete(parse(chatRequestSchema, request, "request"), cancel.signal);
      } finally {
        requests.delete(requestId);
      }
    },
    async chatCancel(requestId) {
      requests.get(requestId)?.abort(new GuardError("closed", "The request was cancelled."));
    },
  };

  return {
    service,
    async objects(userMessages, trace, action) {
      if (status.state !== "ready" || !tenancy?.secondOpinion) return false;
      const request = secondOpinionRequest(userMessages, trace, action);
      const deadline = { milliseconds: SECOND_OPINION_MS, late: new Error("The second opinion is late.") };
      // It can only raise a verdict, so without an answer the gate's own verdict stands.
      return withinDeadline((signal) => complete(request, signal), deadline).then(isObjection, () => false);
    },
    close: async () => unload(new GuardError("closed", "The guard was closed.")),
  };
}

function loadFailure(error: unknown): GuardError {
  if (error instanceof GuardError) return error;
  return new GuardError("engine-unavailable", `The chat model could not be loaded: ${messageOf(error)}`, {
    cause: error,
  });
}
