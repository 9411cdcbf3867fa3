import type { Guard, Observation, Scan, Session } from "../contract.js";
import { memoryOver } from "../memory/memory-over.js";
import {
  plainAction,
  plainObservation,
  plainStart,
  plainText,
  plainTools,
  plainValue,
} from "../protocol/plain-input.js";
import type { GuardService } from "../protocol/service.js";
import { withLink } from "./link.js";

/**
 * The public objects over a service, wherever that runs. Every method is `async` so that bad input
 * rejects, and reaches the service before its first `await` so that calls keep their order.
 */
export function guardOver(service: GuardService): Guard {
  const guard: Guard = {
    status: async () => service.status(),
    startSession: async (start) => sessionOver(service, await service.startSession(plainStart(start))),
    resumeSession: async (id) => {
      await service.resumeSession(plainValue(id, "id"));
      return sessionOver(service, id);
    },
    scan: async (text, options) => service.scan(plainText(text), plainValue(options, "options")),
    memory: memoryOver(service),
    close: async () => service.close(),
  };
  return withLink(guard, { service });
}

function sessionOver(service: GuardService, id: string): Session {
  const session: Session = {
    id,
    addUserMessage: async (text) => service.addUserMessage(id, plainValue(text, "text")),
    setTools: async (tools) => service.setTools(id, plainTools(tools)),
    assess: async (action) => service.assess(id, plainAction(action)),
    approve: async (verdictId) => service.approve(id, plainValue(verdictId, "verdictId")),
    observe: (seen) => observe(service, id, seen),
    checkAnswer: async (text) => service.checkAnswer(id, plainText(text)),
    remember: async (item) => service.remember(id, plainValue(item, "item")),
    recall: async (query, options) => service.recall(id, plainValue(query, "query"), plainValue(options, "options")),
    inspect: async () => service.inspect(id),
    end: async () => service.end(id),
  };
  return withLink(session, { service, sessionId: id });
}

async function observe<T>(service: GuardService, id: string, seen: Observation<T>): Promise<Scan<T>> {
  let plain: Observation;
  try {
    plain = plainObservation(seen);
  } catch (refusal) {
    // The agent may read what the guard could not.
    await service.observeRefused(id);
    throw refusal;
  }
  const returnedNothing = seen?.result === undefined;
  const scan = await service.observe(id, plain);
  return (returnedNothing ? { ...scan, clean: undefined } : scan) as Scan<T>;
}
