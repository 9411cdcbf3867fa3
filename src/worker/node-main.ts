/** The worker thread that `createGuard` starts in Node. */

import { parentPort } from "node:worker_threads";
import type { WorkerStart } from "../protocol/worker-protocol.js";
import { openNodeService } from "./node-service.js";
import { serveOnPort } from "./serve-on-port.js";

// In a variable, so that the bundler does not try to resolve it.
const here = import.meta.url;
const packagedAssets = new URL("../assets/", here).href;

parentPort?.on("message", (port: MessagePort) =>
  serveOnPort<WorkerStart>(port, ({ assetsUrl = packagedAssets, ...start }, onProgress) =>
    openNodeService({ ...start, assetsUrl }, onProgress),
  ),
);
