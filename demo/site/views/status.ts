import { createGuard, type Guard } from "umbra-guard";
import { messageOf } from "../../../src/errors.js";
import { watchRequests } from "../requests.js";
import { el } from "./element.js";

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

/** Starts the guard, and shows its download, its engine and every request of the page and the Worker. */
export async function startGuard(status: HTMLElement): Promise<Guard> {
  const engine = el("span", { role: "status" }, "Starting the model…");
  const bar = el("progress", { "aria-label": "Model download" });
  const network = el("span", { id: "requests" });
  status.append(engine, bar, network);

  const channel = `umbra-demo-${Math.random()}`;
  let [elsewhere, sinceReady, readyAt] = [0, 0, Number.POSITIVE_INFINITY];
  const showRequests = (): void => {
    network.textContent = `Requests to other sites: ${elsewhere} · of any kind since the model loaded: ${sinceReady}`;
  };
  const count = ({ url, at }: { url: string; at: number }): void => {
    if (new URL(url).origin !== location.origin) elsewhere++;
    if (at > readyAt) sinceReady++;
    showRequests();
  };
  showRequests();
  watchRequests(count);
  new BroadcastChannel(channel).addEventListener("message", ({ data }) => count(data));
  const worker = new Worker(new URL("../worker.ts", import.meta.url), {
    type: "module",
    /* @vite-ignore */ name: channel,
  });

  try {
    const started = performance.now();
    const guard = await createGuard({
      name: "demo",
      worker,
      onProgress({ loaded, total }) {
        Object.assign(bar, { max: total, value: loaded });
        bar.title = `${megabytes(loaded)} of ${megabytes(total)} MB`;
      },
    });
    readyAt = performance.timeOrigin + performance.now();
    const name = (await guard.status()).engine === "webgpu" ? "WebGPU" : "CPU (WebAssembly)";
    engine.textContent = `Engine: ${name} · ready in ${((performance.now() - started) / 1000).toFixed(1)} s`;
    return guard;
  } catch (error) {
    engine.textContent = `The guard could not start. ${messageOf(error)}`;
    throw error;
  } finally {
    bar.remove();
  }
}
