import { expose } from "comlink";
import type { Progress } from "../contract.js";
import { outcomeOf } from "../protocol/outcome.js";
import type { GuardService } from "../protocol/service.js";
import type { ProgressMessage, WorkerApi } from "../protocol/worker-protocol.js";

/** Serves one guard. A Worker has a port for each. */
export function serveOnPort<Start>(
  port: MessagePort,
  open: (start: Start, onProgress: (progress: Progress) => void) => Promise<GuardService>,
): void {
  let service: GuardService;
  const api: WorkerApi<Start> = {
    start: (start) =>
      outcomeOf(async () => {
        service = await open(start, (progress) => port.postMessage({ progress } satisfies ProgressMessage));
      }),
    call: (method, args) => outcomeOf(() => Reflect.apply(service[method as keyof GuardService], service, args)),
  };
  expose(api, port);
}
