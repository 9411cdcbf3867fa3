import type { AuditEvent, AuditOptions } from "../contract.js";
import { GuardError } from "../errors.js";
import { newId } from "../protocol/id.js";
import { refuseUnknownFields } from "../protocol/known-fields.js";
import type { GuardService } from "../protocol/service.js";

/** Returns a function that unsubscribes. */
export function followEvents(
  service: GuardService,
  listener: (event: AuditEvent) => void,
  options: AuditOptions = {},
): () => void {
  if (typeof listener !== "function") throw new GuardError("invalid-input", "listener must be a function.");
  refuseUnknownFields({ ...options }, ["includeText"], "options");
  const includeText = options?.includeText ?? false;
  if (typeof includeText !== "boolean") throw new GuardError("invalid-input", "options.includeText must be a boolean.");
  const id = newId();
  let isStopped = false;

  async function follow(): Promise<void> {
    // One failure may be an extension's port that reconnects. A guard that then has no status is gone.
    while (!isStopped) {
      const events = await service.nextEvents(id, { includeText }).catch(() => undefined);
      if (!events) await service.status();
      // On its own stack, so that a listener's error is reported and does not end the subscription.
      for (const event of events ?? []) queueMicrotask(() => isStopped || listener(event));
    }
  }
  follow().catch(() => {});

  return () => {
    isStopped = true;
    service.stopEvents(id).catch(() => {});
  };
}
