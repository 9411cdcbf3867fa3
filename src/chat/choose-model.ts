import type { ModelRecord } from "@mlc-ai/web-llm";
import { GuardError } from "../errors.js";
import type { ChatLoadRequest } from "../protocol/chat-service.js";

/** Openly licensed, measured as a reader, and small enough for a laptop's shared GPU memory. */
const DEFAULT_MODEL = {
  halfFloats: "SmolLM2-1.7B-Instruct-q4f16_1-MLC",
  fullFloats: "SmolLM2-1.7B-Instruct-q4f32_1-MLC",
};
export const DEFAULT_CONTEXT_WINDOW = 4096;

export function chooseModel(
  choice: ChatLoadRequest["model"],
  prebuilt: ModelRecord[],
  features: ReadonlySet<string>,
): ModelRecord {
  if (typeof choice === "object") {
    const overrides = { context_window_size: choice.contextWindow ?? DEFAULT_CONTEXT_WINDOW };
    return { model_id: choice.url, model: choice.url, model_lib: choice.libraryUrl, overrides };
  }
  const hasHalfFloats = features.has("shader-f16");
  const id = choice ?? (hasHalfFloats ? DEFAULT_MODEL.halfFloats : DEFAULT_MODEL.fullFloats);
  const record = prebuilt.find(({ model_id }) => model_id === id);
  if (!record) {
    throw new GuardError("invalid-input", `model "${id}" is not in web-llm's prebuilt list.`);
  }
  // Most records don't declare this need, and would fail only after the download.
  if (/-q\df16/.test(id) && !hasHalfFloats) {
    throw new GuardError("engine-unavailable", `${id} needs shader-f16, which this GPU lacks. Name an f32 build.`);
  }
  return record;
}
