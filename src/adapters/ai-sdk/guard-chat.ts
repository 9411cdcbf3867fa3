import { gateway } from "ai";
import type { Guard, Session } from "../../contract.js";
import { GuardError } from "../../errors.js";
import { refuseUnknownFields } from "../../protocol/known-fields.js";
import { AnswerFilter, type AnswerOptions } from "../answer-stream.js";
import { type ChatStart, Conversation, openSession } from "../chat/conversation.js";
import { checkFrameworkOptions, type FrameworkOptions } from "../host-tools.js";
import { OutputChecker, type OutputPart } from "./check-output.js";
import { wrapTools } from "./guard-tools.js";
import { readPrompt } from "./read-prompt.js";
import type { SdkTool } from "./sdk-tool.js";

export type ChatOptions = FrameworkOptions & AnswerOptions;

export interface GuardedChat<Model, Tools> {
  session: Session;
  /** For this chat alone: each prompt that it gets is taken as the chat's history. */
  model: Model;
  tools: Tools;
}

type Prompt = readonly { role: string; content: unknown }[];

interface ModelCall {
  prompt: Prompt;
  responseFormat?: { type: string };
}

interface SdkModel {
  doGenerate(call: ModelCall): PromiseLike<{ content: OutputPart[] }>;
  doStream(call: ModelCall): PromiseLike<{ stream: ReadableStream<OutputPart> }>;
}

/** Starts or resumes a chat's session, and returns the model and the tools to run this request with. */
export async function guardChat<
  Model extends string | { specificationVersion: string },
  Tools extends Record<string, object> = Record<string, never>,
>(
  guard: Guard,
  chat: ChatStart & { model: Model; messages: Prompt; tools?: Tools },
  options: ChatOptions = {},
): Promise<GuardedChat<Model, Tools>> {
  refuseUnknownFields(chat, ["id", "model", "messages", "tools", "policy"], "chat");
  checkFrameworkOptions(options, ["onAnswer"]);
  if (!Array.isArray(chat.messages) || !chat.messages.every((message) => message?.content !== undefined)) {
    throw new GuardError(
      "invalid-input",
      "chat.messages must be model messages. Use convertToModelMessages on UI messages.",
    );
  }
  const model = resolveModel(chat.model);
  const given = chat.tools ?? ({} as Tools);
  const { messages } = readPrompt(chat.messages);
  const session = await openSession(guard, chat, messages);
  const { host, tools } = wrapTools(session, given, options);
  const conversation = new Conversation(host, (name) => Boolean((given[name] as SdkTool | undefined)?.execute));
  // An approved call runs before the model is next asked.
  await conversation.addTurns(messages);

  async function prepare(call: ModelCall) {
    const { copy, messages } = readPrompt(call.prompt);
    await conversation.follow(messages);
    const lines = host.isolation ? [{ role: "system", content: host.isolation.instructions }] : [];
    const firstTurn = copy.findIndex(({ role }) => role !== "system");
    const checker = new OutputChecker(conversation, (type) => {
      if (type === "reasoning") return new AnswerFilter(session, { ...options, onAnswer: undefined });
      if (type !== "text") return undefined;
      if (call.responseFormat?.type !== "json") return new AnswerFilter(session, options);
      // JSON is data for the host: its marks are expanded, and its links stay.
      return new AnswerFilter(session, { ...options, reportOnly: true }, (text) => JSON.stringify(text).slice(1, -1));
    });
    return { call: { ...call, prompt: copy.toSpliced(firstTurn, 0, ...lines) }, checker };
  }

  const guarded: SdkModel = {
    async doGenerate(given) {
      const { call, checker } = await prepare(given);
      const result = await model.doGenerate(call);
      return { ...result, content: await checker.checkWhole(result.content) };
    },
    async doStream(given) {
      const { call, checker } = await prepare(given);
      const result = await model.doStream(call);
      return { ...result, stream: result.stream.pipeThrough(checker.checkStream()) };
    },
  };
  // Not `wrapLanguageModel`, which would relabel a model of another specification.
  const proxy = new Proxy(model, {
    get: (target, key) => Reflect.get(Object.hasOwn(guarded, key) ? guarded : target, key),
  });
  return { session, model: proxy as unknown as Model, tools };
}

function resolveModel(model: unknown): SdkModel {
  const resolved =
    typeof model === "string" ? (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(model) : model;
  if (typeof (resolved as Partial<SdkModel> | undefined)?.doStream === "function") return resolved as SdkModel;
  throw new GuardError("invalid-input", "chat.model must be a language model of the AI SDK, or its id.");
}
