import type { Progress } from "../contract.js";
import type { Greeting } from "../protocol/worker-protocol.js";
import { watchWorker } from "./watch-worker.js";
import { WorkerConnection, workerFailure } from "./worker-connection.js";

/** A page's guards in one Worker. When the last has ended, a Worker of our own is terminated. */
export class SharedGuardWorker {
  readonly #connections = new Set<WorkerConnection>();
  readonly #unused = new AbortController();
  readonly #ready: Promise<Worker>;

  constructor(worker: Worker, isOurs: boolean, onUnused: () => void) {
    const { signal } = this.#unused;
    signal.addEventListener("abort", () => {
      if (isOurs) worker.terminate();
      onUnused();
    });
    const onGone = (what: string) => {
      for (const connection of this.#connections) connection.end(workerFailure(what));
    };
    this.#ready = new Promise((resolve) => {
      watchWorker(worker, { isOurs, signal, onGone, onReady: () => resolve(worker) });
    });
  }

  connect(onProgress?: (progress: Progress) => void): WorkerConnection {
    const connection = new WorkerConnection(() => {
      this.#connections.delete(connection);
      if (this.#connections.size === 0) this.#unused.abort();
    }, onProgress);
    this.#connections.add(connection);
    void this.#ready.then((worker) =>
      worker.postMessage({ umbraGuard: "connect" } satisfies Greeting, [connection.workersPort]),
    );
    return connection;
  }
}
