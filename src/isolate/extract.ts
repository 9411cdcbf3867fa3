import { plainAction } from "../client/plain-input.js";
import type { Session } from "../contract.js";
import { GuardError } from "../errors.js";
import { Failure, nodeFor, startExtraction } from "./extraction.js";
import { compileIntent, type Intent } from "./intent/compile-intent.js";
import { readResult } from "./read-result.js";
import { admit, runCall } from "./run-call.js";
import type { CallNode, ExtractOptions, Outcome, ValueOf } from "./types.js";

/**
 * Runs an action through the gate, and returns only a checked value of the declared shape: the raw
 * result goes no further. Rejects only for the host's own mistakes, or when the guard itself is gone.
 */
export async function extract<const Declared>(
  session: Session,
  options: ExtractOptions<Declared>,
): Promise<Outcome<ValueOf<Declared>>> {
  if (typeof options?.execute !== "function") throw new GuardError("invalid-input", "execute must be a function.");
  if (options.tools !== undefined && !Array.isArray(options.tools)) {
    throw new GuardError("invalid-input", "tools must be a list of tools.");
  }
  const { outcome } = await extractWithTree(session, options, compileIntent(options.intent, "host"));
  return outcome as Outcome<ValueOf<Declared>>;
}

export async function extractWithTree(
  session: Session,
  options: ExtractOptions,
  intent: Intent,
): Promise<{ outcome: Outcome; root: CallNode }> {
  // A copy, so that what was assessed is what runs.
  const root = nodeFor(plainAction(options.action));
  const extraction = startExtraction(session, options, root);
  extraction.signal.throwIfAborted();
  const outcome = await readResult({ extraction, node: root, intent, trace: [root.action] }, async () => {
    if (!(await admit(extraction, root))) throw new Failure("denied", root.verdict?.reason ?? "");
    return runCall(extraction, root);
  });
  return { outcome, root };
}
