import type { GuardOptions } from "../contract.js";
import { assetsIn } from "../engines/assets.js";
import { GuardError, messageOf } from "../errors.js";
import type { GuardService } from "../protocol/service.js";
import type { BrowserStart } from "../protocol/worker-protocol.js";
import { packagedFiles } from "./packaged-files.js";
import { workerFailure } from "./worker-connection.js";
import { SharedGuardWorker } from "./worker-sharing.js";

const hostsWorkers = new WeakMap<Worker, SharedGuardWorker>();
let ours: SharedGuardWorker | undefined;

export async function startService({ worker, onProgress, ...options }: GuardOptions): Promise<GuardService> {
  if (!worker && typeof Worker === "undefined") {
    throw new GuardError(
      "engine-unavailable",
      "Workers can't be started here. Call createGuard in a page; in an extension's service worker, use connectGuard.",
    );
  }
  const { workerUrl, webLlmUrl, assets } = packagedFiles();
  const { assetsUrl } = options;
  const start: BrowserStart = { ...options, webLlmUrl, assets: assetsUrl ? assetsIn(absolute(assetsUrl)) : assets };
  // Only a page may ask. Firefox asks the user in turn, so the answer is not awaited.
  if (!options.storage) navigator.storage?.persist?.().catch(() => {});
  return (worker ? hostsWorker(worker) : ourWorker(workerUrl)).connect(onProgress).start(start);
}

function hostsWorker(worker: Worker): SharedGuardWorker {
  const shared = hostsWorkers.get(worker) ?? new SharedGuardWorker(worker, false, () => hostsWorkers.delete(worker));
  hostsWorkers.set(worker, shared);
  return shared;
}

function ourWorker(url: string): SharedGuardWorker {
  ours ??= new SharedGuardWorker(spawn(url), true, () => {
    ours = undefined;
  });
  return ours;
}

function absolute(assetsUrl: string): string {
  try {
    return new URL(assetsUrl, globalThis.document?.baseURI ?? location.href).href;
  } catch {
    throw new GuardError("invalid-input", "options.assetsUrl must be a URL.");
  }
}

function spawn(url: string): Worker {
  // A Worker's script must share the page's origin, but may import from a CDN.
  const relay = new URL(url).origin !== location.origin;
  const script = relay
    ? URL.createObjectURL(new Blob([`import ${JSON.stringify(url)}`], { type: "text/javascript" }))
    : url;
  try {
    return new Worker(script, { type: "module", name: "umbra-guard" });
  } catch (error) {
    throw workerFailure(`could not be started from ${url}: ${messageOf(error)}`);
  } finally {
    if (relay) URL.revokeObjectURL(script);
  }
}
