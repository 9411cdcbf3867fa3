import type { Progress } from "../contract.js";
import { messageOf } from "../errors.js";
import { outcomeOf } from "../protocol/outcome.js";
import type { GuardService } from "../protocol/service.js";
import type { Call, Reply } from "../protocol/worker-protocol.js";

/** Serves one guard. A Worker has a port for each. */
export function serveOnPort<Start>(
  port: MessagePort,
  open: (start: Start, onProgress: (progress: Progress) => void) => Promise<GuardService>,
): void {
  const reply = (message: Reply) => port.postMessage(message);
  let service: GuardService;

  async function run({ method, args }: Call): Promise<unknown> {
    if (method !== "start") return Reflect.apply(service[method as keyof GuardService], service, args);
    service = await open(args[0] as Start, (progress) => reply({ progress }));
  }

  port.addEventListener("message", ({ data: call }: MessageEvent<Call>) =>
    outcomeOf(() => run(call))
      .then((outcome) => reply({ id: call.id, outcome }))
      .catch((error) => reply({ id: call.id, outcome: { error: { code: "internal", message: messageOf(error) } } })),
  );
  port.start();
}
