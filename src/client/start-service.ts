/**
 * Starts the service on this thread, for code that runs from source, where a worker thread has no script to load.
 * In the package, this file's `.browser` or `.node` twin stands in its place.
 */

import type { GuardOptions } from "../contract.js";
import type { GuardService } from "../protocol/service.js";
import { openNodeService } from "../worker/node-service.js";
import { nodeStartOf } from "./worker-options.js";

export async function startService(options: GuardOptions): Promise<GuardService> {
  return openNodeService(nodeStartOf(options), options.onProgress);
}
