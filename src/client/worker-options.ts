import type { GuardOptions } from "../contract.js";
import { GuardError } from "../errors.js";
import type { WorkerStart } from "../protocol/worker-protocol.js";

/** The options for Node's service, which has neither a host's Worker nor a GPU. */
export function nodeStartOf({ worker, onProgress: _onProgress, ...start }: GuardOptions): WorkerStart {
  if (worker) throw new GuardError("invalid-input", "options.worker is for pages: Node starts its own thread.");
  if (start.engine === "webgpu") {
    throw new GuardError("engine-unavailable", 'Node has no WebGPU engine. Use engine "cpu" or "auto".');
  }
  return start;
}
