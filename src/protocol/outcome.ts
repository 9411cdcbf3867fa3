import { GuardError, type GuardErrorCode, messageOf } from "../errors.js";

/** A settled call as plain JSON. Transports drop an error's own fields, so its code travels as data. */
export type Outcome<T = unknown> = { value: T } | { error: { code: GuardErrorCode; message: string } };

export async function outcomeOf<T>(call: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { value: await call() };
  } catch (error) {
    return { error: { code: error instanceof GuardError ? error.code : "internal", message: messageOf(error) } };
  }
}

export function valueOrThrow<T>(outcome: Outcome<T>): T {
  if ("error" in outcome) throw new GuardError(outcome.error.code, outcome.error.message);
  return outcome.value;
}
