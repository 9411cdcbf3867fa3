import { createGuard, type Guard, type GuardOptions } from "umbra-guard";
import { messageOf } from "../../../src/errors.js";
import { el } from "./element.js";

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

/** Starts the guard, and shows its download and its engine. After a failure, `guard` waits for a retry that works. */
export function startGuard(requestChannel: string): { element: HTMLElement; guard: Promise<Guard> } {
  const message = el("span", { role: "status" });
  const bar = el("progress", { "aria-label": "Model download" });
  const retry = el("button", { type: "button", class: "small" }, "Try again");
  const element = el("div", { class: "pill row", tabindex: "-1" }, message);

  async function attempt(): Promise<Guard> {
    message.textContent = "Loading the model…";
    bar.removeAttribute("value");
    element.append(bar);
    const started = performance.now();
    const worker = new Worker(new URL("../worker.ts", import.meta.url), {
      type: "module",
      /* @vite-ignore */ name: requestChannel,
    });
    try {
      const guard = await createGuard({
        name: "demo",
        engine: (new URLSearchParams(location.search).get("engine") ?? "auto") as GuardOptions["engine"],
        worker,
        onProgress({ loaded, total }) {
          Object.assign(bar, { max: total, value: loaded, title: `${megabytes(loaded)} of ${megabytes(total)} MB` });
        },
      });
      const name = (await guard.status()).engine === "webgpu" ? "WebGPU" : "CPU (WebAssembly)";
      message.textContent = `Engine: ${name} · ready in ${((performance.now() - started) / 1000).toFixed(1)} s`;
      return guard;
    } catch (error) {
      worker.terminate();
      throw error;
    } finally {
      bar.remove();
    }
  }

  async function offerRetry(error: unknown): Promise<Guard> {
    message.textContent = `The guard could not start. ${messageOf(error)}`;
    element.append(retry);
    await new Promise((resolve) => retry.addEventListener("click", resolve, { once: true }));
    element.focus();
    retry.remove();
    return attempt().catch(offerRetry);
  }

  return { element, guard: attempt().catch(offerRetry) };
}
