import { afterWaiting } from "../protocol/after-waiting.js";
import type { Greeting } from "../protocol/worker-protocol.js";

/** A host's Worker may have failed before we could listen, so only silence tells. Ours reports its errors. */
const LOAD_SECONDS = { hosts: 30, ours: 120 };
const HELLO_EVERY_MS = 1000;
/** Long, because a Worker that is reading a large result can't answer. */
const SILENCE_SECONDS = 60;

export interface WorkerWatch {
  isOurs: boolean;
  /** Ends the watch. */
  signal: AbortSignal;
  onReady(): void;
  /** `what` completes "The guard's Worker ...". */
  onGone(what: string): void;
}

/** Browsers send no event when a Worker is terminated or crashes, but they do release its locks. */
export function watchWorker(worker: Worker, { isOurs, signal, onReady, onGone }: WorkerWatch): void {
  const hello = () => worker.postMessage({ umbraGuard: "hello" } satisfies Greeting);
  const loadSeconds = isOurs ? LOAD_SECONDS.ours : LOAD_SECONDS.hosts;
  let ready = false;
  let heartbeat: ReturnType<typeof setInterval> | undefined;
  let stopWaiting = afterWaiting(loadSeconds, () =>
    onGone(`did not answer in ${loadSeconds} seconds. It must be running, and import "umbra-guard/worker"`),
  );

  const onMessage = ({ data }: MessageEvent<Greeting | undefined>) => {
    if (data?.umbraGuard !== "ready") return;
    stopWaiting();
    if (data.lock && !ready) {
      navigator.locks.request(data.lock, { signal }, () => onGone("has stopped")).catch(() => {});
    }
    // Silence may also be hard work, so it counts only for a Worker that someone else can terminate.
    if (!data.lock && !isOurs) {
      heartbeat ??= setInterval(hello, HELLO_EVERY_MS);
      stopWaiting = afterWaiting(SILENCE_SECONDS, () => onGone("has stopped answering"));
    }
    if (!ready) onReady();
    ready = true;
  };
  // After loading, an uncaught error does not stop a Worker, and may be from the host's own code.
  const onError = ({ message }: ErrorEvent) => {
    const cause = message || "check that its script is served, and that the Content-Security-Policy allows it";
    if (!ready) onGone(`failed to load: ${cause}`);
  };

  worker.addEventListener("message", onMessage, { signal });
  worker.addEventListener("error", onError, { signal });
  signal.addEventListener("abort", () => {
    stopWaiting();
    clearInterval(heartbeat);
  });
  hello();
}
