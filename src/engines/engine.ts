import type { EngineKind } from "../contract.js";
import { GuardError, messageOf } from "../errors.js";
import type { Sequence } from "./encode-input.js";

/** Runs the graph. It need not check its answers, keep time or take two batches at once. */
export interface Engine {
  readonly kind: EngineKind;
  readonly batchLimits: BatchLimits;
  /** A row of outputs for each sequence. */
  run(batch: Sequence[]): Promise<ArrayLike<number>[]>;
  close(): Promise<void>;
}

export interface BatchLimits {
  sequences: number;
  /** Padding included. */
  tokens: number;
  /** The most tokens of padding in one batch. */
  padding: number;
}

export function unavailable(what: string, cause?: unknown): GuardError {
  if (cause instanceof GuardError) return cause;
  return new GuardError("engine-unavailable", cause === undefined ? what : `${what}: ${messageOf(cause)}`, { cause });
}

/** Rejects if `work` has not settled in time. Nothing stops the work itself. */
export async function within<T>(milliseconds: number, what: string, work: Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    const giveUp = () => reject(unavailable(`${what} took more than ${Math.round(milliseconds / 1000)} s.`));
    timer = setTimeout(giveUp, milliseconds);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
