export type GuardErrorCode =
  | "invalid-input"
  | "limit-exceeded"
  | "session-not-found"
  | "item-not-found"
  | "unknown-reference"
  | "not-approvable"
  | "invalid-transition"
  | "forbidden"
  | "engine-unavailable"
  | "storage-failed"
  | "closed"
  | "internal";

const BRAND = Symbol.for("umbra-guard.GuardError");

export class GuardError extends Error {
  override readonly name = "GuardError";
  readonly code: GuardErrorCode;

  constructor(code: GuardErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Holds across bundles, which may each carry a copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
