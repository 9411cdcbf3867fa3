import { guardOver } from "../client/guard-over.js";
import { serviceOver } from "../client/service-over.js";
import type { Guard, Progress } from "../contract.js";
import { GuardError, messageOf } from "../errors.js";
import { refuseUnknownFields } from "../protocol/known-fields.js";
import { PortConnection } from "./port-connection.js";

const ATTEMPTS = 10;
const RETRY_MS = 200;

export interface ConnectOptions {
  /** The path of the offscreen document that calls `serveGuard`. It is then opened whenever it is missing. */
  offscreen?: string;
  onProgress?(progress: Progress): void;
}

/**
 * The guard that `serveGuard` hosts, from the service worker or an extension page. Resolves when its model is
 * ready. If the port dies, calls in flight reject with `closed`, and the next call connects again.
 * `close` ends only this connection.
 */
export async function connectGuard(options: ConnectOptions = {}): Promise<Guard> {
  refuseUnknownFields(options, ["offscreen", "onProgress"], "options");
  if (!globalThis.chrome?.runtime?.id) {
    throw new GuardError(
      "engine-unavailable",
      "connectGuard works only inside an extension. In a page, use createGuard.",
    );
  }
  let connection: PortConnection | undefined;
  let connecting: Promise<PortConnection> | undefined;
  let closed = false;

  async function call(method: string, args: unknown[]): Promise<unknown> {
    if (!closed && (!connection || connection.isClosed)) {
      connecting ??= connect(options).finally(() => {
        connecting = undefined;
      });
      connection = await connecting;
    }
    if (!closed && connection) return connection.call(method, args);
    await close();
    throw new GuardError("closed", "The guard is closed.");
  }

  async function close(): Promise<void> {
    closed = true;
    connection?.close("The guard is closed.");
  }

  const guard = guardOver(serviceOver((method, args) => (method === "close" ? close() : call(method, args))));
  try {
    await guard.status();
  } catch (error) {
    await close();
    throw error;
  }
  return guard;
}

async function connect({ offscreen, onProgress }: ConnectOptions): Promise<PortConnection> {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    if (offscreen) await ensureOffscreen(offscreen);
    const connection = new PortConnection(onProgress);
    if (await connection.opened) return connection;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * attempt));
  }
  throw new GuardError(
    "closed",
    'No document of this extension answers. Call serveGuard in an offscreen document, and name it: connectGuard({ offscreen: "offscreen.html" }).',
  );
}

async function ensureOffscreen(url: string): Promise<void> {
  if (!chrome.offscreen) {
    throw new GuardError(
      "forbidden",
      'options.offscreen needs the "offscreen" permission, and is not for content scripts.',
    );
  }
  const exists = async () => (await chrome.runtime.getContexts({ contextTypes: ["OFFSCREEN_DOCUMENT"] })).length > 0;
  if (await exists()) return;
  try {
    await chrome.offscreen.createDocument({
      url,
      reasons: ["WORKERS"],
      justification: "Runs the guard's model in a Worker.",
    });
  } catch (error) {
    // Another page may have opened it in the meantime.
    if (/single offscreen/i.test(messageOf(error))) return;
    throw new GuardError("engine-unavailable", `The offscreen document ${url} did not open: ${messageOf(error)}`);
  }
}
