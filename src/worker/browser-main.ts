/** The dedicated Worker: `umbra-guard/worker`, and the script that `createGuard` starts by itself. */

import "./without-eval.js";
import type { Greeting } from "../protocol/worker-protocol.js";
import { openBrowserService } from "./browser-service.js";
import { serveOnPort } from "./serve-on-port.js";

/** Resolves with the name of a lock that only this Worker's death releases. */
function holdLock(): Promise<string | undefined> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(undefined);
    const name = `umbra-guard:worker:${crypto.randomUUID()}`;
    const holdForever = () => new Promise(() => resolve(name));
    navigator.locks.request(name, holdForever).catch(() => resolve(undefined));
  });
}

function listen(): void {
  const lock = holdLock();
  const sayReady = async () => postMessage({ umbraGuard: "ready", lock: await lock } satisfies Greeting);
  addEventListener("message", ({ data, ports: [port] }: MessageEvent<Greeting | undefined>) => {
    if (data?.umbraGuard === "hello") void sayReady();
    if (data?.umbraGuard === "connect" && port) serveOnPort(port, openBrowserService);
  });
  void sayReady();
}

// In a window, any other window could connect.
if ("DedicatedWorkerGlobalScope" in globalThis) listen();
