/** web-llm is megabytes of script, so it is a file of its own that the Worker fetches only to use a GPU. */

import { GuardError, messageOf } from "./errors.js";

let scriptUrl: string | undefined;

/** Bundlers rename the file, so only the page knows where it is. */
export function locateWebLlm(url: string): void {
  scriptUrl = url;
}

export async function importWebLlm(): Promise<typeof import("@mlc-ai/web-llm")> {
  if (!scriptUrl) throw new GuardError("engine-unavailable", "WebGPU models run only in a browser's Worker.");
  try {
    return await import(/* @vite-ignore */ /* webpackIgnore: true */ scriptUrl);
  } catch (error) {
    throw new GuardError("engine-unavailable", `The WebGPU engine did not load from ${scriptUrl}: ${messageOf(error)}`);
  }
}
