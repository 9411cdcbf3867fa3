import { GuardError } from "../../errors.js";
import { withinDeadline } from "../../protocol/abortable.js";
import type { ChatService } from "../../protocol/chat-service.js";
import { completeOn } from "../chat-model.js";
import type { AiSdkModel, IsolationLimits, Reader } from "../types.js";
import { withIdentifierChoices } from "./identifier-choices.js";
import { type Complete, readerOver } from "./model-reader.js";

export interface ChosenReader {
  kind: "device" | "host";
  read: Reader;
  /** Characters of a result that it can be shown at once. */
  window: number;
}

/** Low enough for ids and JSON. A part that still does not fit is halved. */
const CHARACTERS_PER_TOKEN = 2.5;

export function hostReader(reader: Reader | AiSdkModel, limits: IsolationLimits): ChosenReader {
  const read = typeof reader === "function" ? reader : readerOver(completeWith(reader));
  const late = new Error(`The reader did not answer within ${limits.readerMs} ms.`);
  return {
    kind: "host",
    window: limits.window,
    read: (request) =>
      withinDeadline(async (signal) => read({ ...request, signal }), {
        milliseconds: limits.readerMs,
        late,
        outer: request.signal,
      }),
  };
}

/** `undefined` while no chat model is ready. */
export async function deviceReader(service: ChatService | undefined): Promise<ChosenReader | undefined> {
  const status = await service?.chatStatus();
  if (!service || status?.state !== "ready") return undefined;
  // Half of the context is for the result, and a quarter each for the rest of the prompt and for the answer.
  const maxTokens = Math.floor(status.contextWindow / 4);
  const complete: Complete = (messages, schema, signal) => completeOn(service, { messages, schema, maxTokens }, signal);
  return {
    kind: "device",
    window: Math.floor((status.contextWindow / 2) * CHARACTERS_PER_TOKEN),
    read: readerOver(complete, withIdentifierChoices),
  };
}

export function checkReader(reader: unknown): void {
  const isModel = typeof (reader as Partial<AiSdkModel> | null)?.doGenerate === "function";
  if (reader === undefined || typeof reader === "function") return;
  if (!isModel || (reader as AiSdkModel).specificationVersion === "v1") {
    throw new GuardError("invalid-input", "reader must be a function, or a model object of AI SDK 5 or later.");
  }
}

interface Generated {
  content: { type: string; text?: string }[];
  finishReason: string | { unified: string };
}

/** Speaks to the provider interface itself, so that `ai` need not be installed. */
function completeWith(model: AiSdkModel): Complete {
  return async (messages, schema, abortSignal) => {
    const prompt = messages.map(({ role, content }) => ({
      role,
      content: role === "system" ? content : [{ type: "text", text: content }],
    }));
    const options = { prompt, responseFormat: { type: "json", schema, name: "answer" }, abortSignal };
    const { content, finishReason } = (await model.doGenerate(options as never)) as Generated;
    return {
      text: content.map((part) => (part.type === "text" ? part.text : "")).join(""),
      truncated: (typeof finishReason === "string" ? finishReason : finishReason.unified) === "length",
    };
  };
}
