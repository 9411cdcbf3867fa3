import type { Progress } from "../contract.js";
import { GuardError, messageOf } from "../errors.js";
import { type Outcome, valueOrThrow } from "../protocol/outcome.js";
import { type ClientMessage, PORT_NAME, type ServerMessage } from "./protocol.js";

const PING_MS = 1000;
const MOST_UNANSWERED_PINGS = 15;

/**
 * One port to `serveGuard`. A port stays open while any page of the extension listens for ports, even when
 * the guard's document is gone, so calls in flight are watched with pings. These also keep a service worker awake.
 */
export class PortConnection {
  /** Resolves to whether the guard's document answered. */
  readonly opened: Promise<boolean>;
  isClosed = false;
  readonly #port = chrome.runtime.connect({ name: PORT_NAME });
  readonly #inFlight = new Map<number, (outcome: Outcome) => void>();
  readonly #timer = setInterval(() => this.#ping(), PING_MS);
  #settleOpened: (answered: boolean) => void = () => {};
  #everAnswered = false;
  #unansweredPings = 0;
  #lastId = 0;

  constructor(onProgress?: (progress: Progress) => void) {
    this.opened = new Promise((resolve) => {
      this.#settleOpened = resolve;
    });
    this.#port.onMessage.addListener((message: ServerMessage) => {
      this.#everAnswered = true;
      this.#unansweredPings = 0;
      this.#settleOpened(true);
      if ("progress" in message) onProgress?.(message.progress);
      if ("id" in message) this.#inFlight.get(message.id)?.(message.outcome);
    });
    this.#port.onDisconnect.addListener(() => {
      // Reading the error tells Chrome that it was handled.
      void chrome.runtime.lastError;
      this.close("The guard's document closed.");
    });
    this.#ping();
  }

  async call(method: string, args: unknown[]): Promise<unknown> {
    const id = ++this.#lastId;
    // JSON would turn an omitted last argument into null.
    const given = args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1);
    try {
      return valueOrThrow(
        await new Promise<Outcome>((resolve) => {
          this.#inFlight.set(id, resolve);
          this.#post({ id, method, args: given });
        }),
      );
    } finally {
      this.#inFlight.delete(id);
    }
  }

  close(message: string): void {
    this.isClosed = true;
    clearInterval(this.#timer);
    this.#port.disconnect();
    this.#settleOpened(false);
    for (const settle of this.#inFlight.values()) settle({ error: { code: "closed", message } });
  }

  #ping(): void {
    if (this.#everAnswered && this.#inFlight.size === 0) return;
    // A document that was still loading when the port opened never hears it, so that wait is short.
    const patience = this.#everAnswered ? MOST_UNANSWERED_PINGS : 2;
    if (this.#unansweredPings++ === patience) this.close("The guard's document stopped answering.");
    else this.#post({ ping: true });
  }

  #post(message: ClientMessage): void {
    try {
      this.#port.postMessage(message);
    } catch (error) {
      const cause = messageOf(error);
      if (this.isClosed || /disconnected|invalidated/i.test(cause)) this.close("The guard's document closed.");
      else
        throw new GuardError(
          /size|length/i.test(cause) ? "limit-exceeded" : "invalid-input",
          `The input could not be sent: ${cause}`,
        );
    }
  }
}
