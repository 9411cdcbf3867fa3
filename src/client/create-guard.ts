import type { Guard, GuardOptions } from "../contract.js";
import { guardOver } from "./guard-over.js";
import { checkOptions } from "./options.js";
import { startService } from "./start-service.js";

/** Resolves when the model is ready. The guard runs in a Worker, or in Node in a worker thread. */
export async function createGuard(options: GuardOptions = {}): Promise<Guard> {
  return guardOver(await startService(checkOptions(options)));
}
