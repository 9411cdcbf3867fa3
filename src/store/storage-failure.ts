import { GuardError, messageOf } from "../errors.js";

export function storageFailure(error: unknown): GuardError {
  if (error instanceof GuardError) return error;
  const message = hasName(error, "QuotaExceededError")
    ? "The browser's storage quota is used up, so nothing was written. Free some space, or end old sessions."
    : `The store failed: ${messageOf(error)}`;
  return new GuardError("storage-failed", message, { cause: error });
}

export function closedStore(): GuardError {
  return new GuardError("closed", "The guard's store is closed.");
}

export function hasName(error: unknown, ...names: string[]): boolean {
  return error instanceof Error && names.includes(error.name);
}
