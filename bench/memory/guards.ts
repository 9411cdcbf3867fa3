import { guardOver } from "../../src/client/guard-over.js";
import type { Guard, Policy } from "../../src/contract.js";
import type { GuardModel } from "../../src/engines/guard-model.js";
import { createService } from "../../src/session/create-service.js";
import { createInProcessStore } from "../../src/store/in-process.js";

/** The model, which stays open when its borrower closes. */
export function lend(model: GuardModel): GuardModel {
  return { engine: model.engine, read: (inputs) => model.read(inputs), close: async () => {} };
}

/** Runs `work` on a whole guard with an empty store. */
export async function withGuard<T>(model: GuardModel, work: (guard: Guard) => Promise<T>, policy?: Policy): Promise<T> {
  const guard = guardOver(createService({ model: lend(model), store: createInProcessStore(), policy }));
  return work(guard).finally(() => guard.close());
}
