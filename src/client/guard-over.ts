import type { Guard } from "../contract.js";
import { plainStart, plainText, plainValue } from "../protocol/plain-input.js";
import type { GuardService } from "../protocol/service.js";
import { followEvents } from "./follow-events.js";
import { withLink } from "./link.js";
import { memoryOver } from "./memory-over.js";
import { sessionOver } from "./session-over.js";

/**
 * The public objects over a service, wherever that runs. Every method is `async` so that bad input
 * rejects, and reaches the service before its first `await` so that calls keep their order.
 */
export function guardOver(service: GuardService): Guard {
  const guard: Guard = {
    status: async () => service.status(),
    startSession: async (start) => sessionOver(service, await service.startSession(plainStart(start))),
    resumeSession: async (id) => sessionOver(service, await service.resumeSession(plainValue(id, "id"))),
    scan: async (text, options) => service.scan(plainText(text), plainValue(options, "options")),
    setPolicy: async (policy) => service.setGuardPolicy(plainValue(policy, "policy")),
    listGrants: async () => service.listGuardGrants(),
    withdrawGrant: async (grantId) => service.withdrawGuardGrant(plainValue(grantId, "grantId")),
    onEvent: (listener, options) => followEvents(service, listener, options),
    memory: memoryOver(service),
    close: async () => service.close(),
  };
  return withLink(guard, { service });
}
