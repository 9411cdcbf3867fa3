import type { Action, Observation, Scan, Session, Tool } from "../contract.js";
import { isObject } from "../protocol/is-object.js";
import { plainAction, plainLarge, plainObservation, plainTools } from "../protocol/plain-input.js";
import type { GuardService, OpenedSession, SessionService } from "../protocol/service.js";
import { type Flattened, flatten } from "../protocol/values.js";
import { withLink } from "./link.js";

/** Most methods take JSON and are passed on. Only those that take a host's own values are written out. */
export function sessionOver(service: GuardService, { id, methods }: OpenedSession): Session {
  const passedOn = Object.entries(methods).map(([method, parameters]) => [
    method,
    async (...args: unknown[]) => {
      const copies = parameters.map((name, at) => plainLarge(args[at], name));
      return Reflect.apply(service[method as keyof SessionService], service, [id, ...copies]);
    },
  ]);
  const session: Session = {
    id,
    ...Object.fromEntries(passedOn),
    setTools: async (tools: Tool[]) => service.setTools(id, plainTools(tools)),
    assess: async (action: Action) => service.assess(id, plainAction(action)),
    observe: (seen: Observation) => observe(service, id, seen),
    async expand(value: unknown) {
      const { json, restore } = flatten(value, "value", "arguments");
      return restore(await service.expand(id, plainLarge(json ?? null, "value")));
    },
  };
  return withLink(session, { service, sessionId: id });
}

async function observe(service: GuardService, id: string, seen: Observation): Promise<Scan<unknown>> {
  let result: Flattened<unknown>;
  let plain: Observation;
  try {
    result = flatten(seen?.result, "result", "result");
    plain = plainObservation(isObject(seen) ? { ...seen, result: result.json } : seen);
  } catch (refusal) {
    // The agent may read what the guard could not.
    await service.observeRefused(id);
    throw refusal;
  }
  const scan = await service.observe(id, plain);
  return { ...scan, clean: result.restore(scan.clean) };
}
