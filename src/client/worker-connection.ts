import type { Progress } from "../contract.js";
import { GuardError, messageOf } from "../errors.js";
import { afterWaiting } from "../protocol/after-waiting.js";
import { type Outcome, valueOrThrow } from "../protocol/outcome.js";
import type { GuardService } from "../protocol/service.js";
import type { Call, Reply, WorkerStart } from "../protocol/worker-protocol.js";
import { serviceOver } from "./service-over.js";

const CLOSE_SECONDS = 10;
/** A subscription always has one of these in flight, and must not keep a Node process alive. */
const LONG_POLLS = ["memoryNextChange", "nextEvents"];

export function workerFailure(what: string): GuardError {
  return new GuardError("closed", `The guard's Worker ${what}.`);
}

function closedGuard(): GuardError {
  return new GuardError("closed", "The guard is closed.");
}

/** One guard's calls to a Worker. Each of them settles, even if the Worker dies. */
export class WorkerConnection {
  readonly #channel = new MessageChannel();
  readonly #port: MessagePort & { ref?(): void; unref?(): void } = this.#channel.port1;
  readonly #inFlight = new Map<number, { resolve(outcome: Outcome): void; reject(reason: unknown): void }>();
  readonly #onEnd: () => void;
  #lastId = 0;
  #awaited = 0;
  #ended?: { reason: unknown };
  #closing?: Promise<void>;
  /** To be sent to the Worker. Until then, it keeps what is sent to it. */
  readonly workersPort = this.#channel.port2;

  constructor(onEnd: () => void, onProgress?: (progress: Progress) => void) {
    this.#onEnd = onEnd;
    this.#port.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) onProgress?.(data.progress);
      else this.#inFlight.get(data.id)?.resolve(data.outcome);
    });
    this.#port.start();
  }

  async start(start: WorkerStart): Promise<GuardService> {
    try {
      await this.#call("start", [start]);
    } catch (error) {
      this.end(error);
      throw error;
    }
    return serviceOver((method, args) => {
      if (method !== "close") return this.#call(method, args);
      this.#closing ??= this.#close();
      return this.#closing;
    });
  }

  end(reason: unknown): void {
    if (this.#ended) return;
    this.#ended = { reason };
    for (const { reject } of this.#inFlight.values()) reject(reason);
    this.#port.close();
    this.#onEnd();
  }

  async #call(method: string, args: unknown[]): Promise<unknown> {
    if (this.#closing) throw closedGuard();
    if (this.#ended) throw this.#ended.reason;
    const id = ++this.#lastId;
    try {
      this.#port.postMessage({ id, method, args } satisfies Call);
    } catch (error) {
      throw new GuardError("invalid-input", `The input is not JSON: ${messageOf(error)}`);
    }
    const awaited = LONG_POLLS.includes(method) ? 0 : 1;
    this.#countAwaited(awaited);
    try {
      return valueOrThrow(await new Promise<Outcome>((resolve, reject) => this.#inFlight.set(id, { resolve, reject })));
    } finally {
      this.#inFlight.delete(id);
      this.#countAwaited(-awaited);
    }
  }

  /** Lets the service release its store and GPU first. Never rejects: a dead Worker is as closed as can be. */
  async #close(): Promise<void> {
    const end = () => this.end(closedGuard());
    const stopWaiting = afterWaiting(CLOSE_SECONDS, end);
    await this.#call("close", []).catch(() => {});
    stopWaiting();
    end();
  }

  /** In Node, the port keeps the process alive only while an answer is awaited. */
  #countAwaited(change: number): void {
    this.#awaited += change;
    if (this.#awaited > 0) this.#port.ref?.();
    else this.#port.unref?.();
  }
}
