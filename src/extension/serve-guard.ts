import { createGuard } from "../client/create-guard.js";
import { linkOf } from "../client/link.js";
import { checkOptions } from "../client/options.js";
import type { GuardOptions, Progress } from "../contract.js";
import { GuardError } from "../errors.js";
import { outcomeOf } from "../protocol/outcome.js";
import type { GuardService } from "../protocol/service.js";
import { type ClientMessage, PORT_NAME, type ServerMessage } from "./protocol.js";
import { isOwnPage } from "./sender.js";

type Port = chrome.runtime.Port;

/**
 * Hosts the guard for the rest of the extension. Call it at the top of the offscreen document's script.
 * It answers only the extension's own pages and service worker; a content script gets `forbidden`.
 */
export function serveGuard(options: GuardOptions = {}): void {
  checkOptions(options);
  const ports = new Set<Port>();
  let current: Promise<GuardService> | undefined;

  const onProgress = (progress: Progress) => {
    options.onProgress?.(progress);
    for (const port of ports) post(port, { progress });
  };

  /** A guard that failed to start, or whose Worker died, is started again by the next call. */
  function service(): Promise<GuardService> {
    if (current) return current;
    const starting = createGuard({ ...options, onProgress }).then((guard) => linkOf(guard)?.service as GuardService);
    starting.catch(() => forget(starting));
    current = starting;
    return starting;
  }

  function forget(gone: Promise<GuardService>): void {
    if (current === gone) current = undefined;
  }

  async function call(method: string, args: unknown[]): Promise<unknown> {
    if (method === "close") throw new GuardError("forbidden", "One client may not close the guard for the others.");
    const used = service();
    const target = await used;
    try {
      return await Reflect.apply(target[method as keyof GuardService], target, args);
    } catch (error) {
      // A cancelled chat request is `closed` too, so ask the guard itself.
      if (error instanceof GuardError && error.code === "closed") await target.status().catch(() => forget(used));
      throw error;
    }
  }

  chrome.runtime.onConnect.addListener((port) => {
    if (port.name !== PORT_NAME) return;
    const trusted = isOwnPage(port.sender);
    if (trusted) ports.add(port);
    port.onDisconnect.addListener(() => ports.delete(port));
    port.onMessage.addListener(async (message: ClientMessage | null) => {
      if (typeof message !== "object" || message === null || !("id" in message)) return post(port, { pong: true });
      const outcome = await outcomeOf(() => (trusted ? call(message.method, message.args) : refuse()));
      post(port, { id: message.id, outcome });
    });
  });
  void service();
}

function refuse(): never {
  throw new GuardError("forbidden", "Only the extension's own pages and service worker may use the guard.");
}

function post(port: Port, message: ServerMessage): void {
  try {
    port.postMessage(message);
  } catch (error) {
    // Either the answer is too large for a port, and the client is told, or the client has gone.
    if (!("id" in message) || "error" in message.outcome) return;
    const refusal = { code: "limit-exceeded" as const, message: `The answer could not be sent: ${error}` };
    post(port, { id: message.id, outcome: { error: refusal } });
  }
}
