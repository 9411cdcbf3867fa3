import type { TransferListItem, Worker } from "node:worker_threads";
import type { GuardOptions } from "../contract.js";
import { messageOf } from "../errors.js";
import type { GuardService } from "../protocol/service.js";
import { WorkerConnection, workerFailure } from "./worker-connection.js";
import { nodeStartOf } from "./worker-options.js";

const connections = new Set<WorkerConnection>();
/** One for all guards, so that they share its model. It lasts as long as the process, and never keeps that alive. */
let thread: Worker | undefined;

export async function startService(options: GuardOptions): Promise<GuardService> {
  const start = nodeStartOf(options);
  thread ??= startThread();
  const connection = new WorkerConnection(() => connections.delete(connection), options.onProgress);
  connections.add(connection);
  thread.postMessage(connection.workersPort, [connection.workersPort as unknown as TransferListItem]);
  return connection.start(start);
}

/** Written so that a server's bundler sees no import, and never parts the script from the model files. */
function startThread(): Worker {
  const script = import.meta.url.replace(/[^/]*$/, "worker.js");
  const Thread = process.getBuiltinModule("node:worker_threads").Worker;
  // The host's own flags, such as `--input-type` or a loader, do not suit this script.
  const started = new Thread(new URL(script), { name: "umbra-guard", execArgv: [] });
  let what = "has stopped";
  started.on("error", (error) => {
    what = `has stopped: ${messageOf(error)}`;
  });
  started.on("exit", () => {
    thread = undefined;
    for (const connection of connections) connection.end(workerFailure(what));
  });
  started.unref();
  return started;
}
