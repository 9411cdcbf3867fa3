import type { GuardOptions } from "../contract.js";
import { assetsIn } from "../engines/assets.js";
import { GuardError, messageOf } from "../errors.js";
import type { GuardService } from "../session/service.js";
import { packagedFiles } from "./packaged-files.js";
import { serviceOver } from "./service-over.js";
import { WorkerConnection, workerFailure } from "./worker-connection.js";

export async function startService(options: GuardOptions): Promise<GuardService> {
  const { name = "default", engine = "auto", policy, assetsUrl, onProgress } = options;
  if (!options.worker && typeof Worker === "undefined") {
    throw new GuardError(
      "engine-unavailable",
      "Workers can't be started here. Call createGuard in a page; in an extension's service worker, use connectGuard.",
    );
  }
  const { workerUrl, webLlmUrl, assets } = packagedFiles();
  const start = { name, engine, policy, webLlmUrl, assets: assetsUrl ? assetsIn(absolute(assetsUrl)) : assets };

  const worker = options.worker ?? spawn(workerUrl);
  const connection = new WorkerConnection(worker, { isOurs: !options.worker, onProgress });
  await connection.start(start);
  // Only a page may ask. Firefox asks the user in turn, so the answer is not awaited.
  navigator.storage?.persist?.().catch(() => {});
  return serviceOver((method, args) => (method === "close" ? connection.close() : connection.call(method, args)));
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
