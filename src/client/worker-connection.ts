import { wrap } from "comlink";
import type { Progress } from "../contract.js";
import { GuardError, messageOf } from "../errors.js";
import { afterWaiting } from "../patience.js";
import { type Outcome, valueOrThrow } from "./outcome.js";
import { watchWorker } from "./watch-worker.js";
import type { Greeting, ProgressMessage, WorkerApi, WorkerStart } from "./worker-protocol.js";

const CLOSE_SECONDS = 10;

export function workerFailure(what: string): GuardError {
  return new GuardError("closed", `The guard's Worker ${what}.`);
}

function closedGuard(): GuardError {
  return new GuardError("closed", "The guard is closed.");
}

/** One guard's calls to a Worker. Each of them settles, even if the Worker dies. */
export class WorkerConnection {
  readonly #channel = new MessageChannel();
  readonly #remote = wrap<WorkerApi>(this.#channel.port1);
  readonly #ended = new AbortController();
  readonly #inFlight = new Set<(reason: unknown) => void>();
  #closing?: Promise<void>;

  constructor(worker: Worker, { isOurs, onProgress }: { isOurs: boolean; onProgress?(progress: Progress): void }) {
    const { port1, port2 } = this.#channel;
    const { signal } = this.#ended;
    port1.addEventListener("message", ({ data }: MessageEvent<Partial<ProgressMessage>>) => {
      if (data.progress) onProgress?.(data.progress);
    });
    port1.start();
    signal.addEventListener("abort", () => {
      for (const reject of this.#inFlight) reject(signal.reason);
      this.#inFlight.clear();
      port1.close();
      if (isOurs) worker.terminate();
    });
    watchWorker(worker, {
      isOurs,
      signal,
      // Until then, the port keeps what is sent to it.
      onReady: () => worker.postMessage({ umbraGuard: "connect" } satisfies Greeting, [port2]),
      onGone: (what) => this.#ended.abort(workerFailure(what)),
    });
  }

  async start(start: WorkerStart): Promise<void> {
    try {
      await this.#settle(this.#remote.start(start));
    } catch (error) {
      this.#ended.abort(error);
      throw error;
    }
  }

  async call(method: string, args: unknown[]): Promise<unknown> {
    if (this.#closing) throw closedGuard();
    this.#ended.signal.throwIfAborted();
    return this.#settle(this.#remote.call(method, args));
  }

  /** Lets the service release its store and GPU first. Never rejects: a dead Worker is as closed as can be. */
  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<void> {
    const end = () => this.#ended.abort(closedGuard());
    const stopWaiting = afterWaiting(CLOSE_SECONDS, end);
    await this.call("close", []).catch(() => {});
    stopWaiting();
    end();
  }

  async #settle<T>(sent: Promise<Outcome<T>>): Promise<T> {
    const outcome = await new Promise<Outcome<T>>((resolve, reject) => {
      this.#inFlight.add(reject);
      // The Worker answers with outcomes, so Comlink itself fails only on what it can't clone.
      sent
        .then(resolve, (error) => reject(new GuardError("invalid-input", `The input is not JSON: ${messageOf(error)}`)))
        .finally(() => this.#inFlight.delete(reject));
    });
    return valueOrThrow(outcome);
  }
}
