import type { GuardService } from "../protocol/service.js";

/** How the other entry points reach the service behind a guard or a session. */
export interface Link {
  service: GuardService;
  sessionId?: string;
}

// Each entry point may be bundled apart, so a module-level WeakMap would not be shared.
const LINK = Symbol.for("umbra-guard.link");

export function withLink<T extends object>(guardOrSession: T, link: Link): T {
  return Object.defineProperty(guardOrSession, LINK, { value: link });
}

/** `undefined` for an object that `guardOver` did not make, such as a test double. */
export function linkOf(guardOrSession: unknown): Link | undefined {
  return (guardOrSession as { [LINK]?: Link } | null | undefined)?.[LINK];
}
