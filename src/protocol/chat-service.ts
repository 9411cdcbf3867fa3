/** The optional on-device chat model, as flat calls on plain JSON. */
export interface ChatService {
  /** Resolves when the model is ready. It replaces any other chat model, loaded or loading. */
  chatLoad(request: ChatLoadRequest): Promise<void>;
  /** Given a revision, waits until the status has a later one. */
  chatStatus(afterRevision?: number): Promise<ChatStatus>;
  /** Frees the GPU, or stops a download. Calls in flight reject with `closed`. */
  chatUnload(): Promise<void>;
  /** Requests are served one at a time. A prompt that does not fit rejects with `limit-exceeded`. */
  chatComplete(requestId: string, request: ChatRequest): Promise<ChatReply>;
  /** That request rejects with `closed`, whether it runs or waits. */
  chatCancel(requestId: string): Promise<void>;
}

/** A model that the host serves itself. */
export interface ServedChatModel {
  /** The folder with `resolve/main/mlc-chat-config.json` and the weights. */
  url: string;
  /** Its compiled `.wasm` library. */
  libraryUrl: string;
  /** In tokens. The default is 4,096. */
  contextWindow?: number;
}

export interface ChatLoadRequest {
  /** An id from web-llm's prebuilt list, or a model of the host's own. */
  model?: string | ServedChatModel;
  /** Whether the gate consults it on actions that it would allow. The default is false. */
  secondOpinion?: boolean;
}

export type ChatStatus = { revision: number } & ChatState;

export type ChatState =
  | { state: "absent" }
  /** `progress` runs from 0 to 1. */
  | { state: "loading"; progress: number }
  | { state: "ready"; model: string; contextWindow: number };

export interface ChatMessage {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface ChatRequest {
  /** The last one is the user's. */
  messages: ChatMessage[];
  /** A JSON Schema. The reply is then JSON that follows it. */
  schema?: object;
  /** The default is 512. */
  maxTokens?: number;
  /** The default is 0. */
  temperature?: number;
}

export interface ChatReply {
  text: string;
  /** It ran out of tokens before it had finished. */
  truncated: boolean;
}
