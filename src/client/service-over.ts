import type { GuardService } from "../protocol/service.js";

/** A service whose every method is one call of a transport. */
export function serviceOver(call: (method: string, args: unknown[]) => Promise<unknown>): GuardService {
  return new Proxy({} as GuardService, {
    // With a `then`, returning the service from an async function would call it.
    get: (_, method) =>
      typeof method === "string" && method !== "then" ? (...args: unknown[]) => call(method, args) : undefined,
  });
}
