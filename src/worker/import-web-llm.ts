import { GuardError, messageOf } from "../errors.js";

/** web-llm is megabytes of script, so it is a file of its own that the Worker fetches only to use a GPU. */
export async function importWebLlmFrom(url: string): Promise<typeof import("@mlc-ai/web-llm")> {
  try {
    return await import(/* @vite-ignore */ /* webpackIgnore: true */ url);
  } catch (error) {
    throw new GuardError("engine-unavailable", `The WebGPU engine did not load from ${url}: ${messageOf(error)}`);
  }
}
