import type { Call } from "../checkpoint/call.js";
import { Checkpoint } from "../checkpoint/checkpoint.js";
import type { Action, Session } from "../contract.js";
import { GuardError } from "../errors.js";
import { plainAction } from "../protocol/plain-input.js";
import { Failure, nodeFor, startExtraction } from "./extraction.js";
import { compileIntent } from "./intent/compile-intent.js";
import { checkOptions, GATE_OPTIONS } from "./options.js";
import { readResult } from "./read-result.js";
import { NO_ACCESS, namedAccess, type ReaderAccess, readOnlyAccess, toolsOf } from "./reader-access.js";
import { runCall, sourceOf } from "./run-call.js";
import type { ExtractOptions, Outcome, ValueOf } from "./types.js";

/**
 * Runs an action through the gate, and returns only a checked value of the declared shape: the raw
 * result goes no further. Rejects only for the host's own mistakes, or when the guard itself is gone.
 */
export async function extract<const Declared>(
  session: Session,
  options: ExtractOptions<Declared>,
): Promise<Outcome<ValueOf<Declared>>> {
  if (typeof session?.assess !== "function")
    throw new GuardError("invalid-input", "session must be a guard's session.");
  if (typeof options?.execute !== "function") throw new GuardError("invalid-input", "execute must be a function.");
  if (options.tools !== undefined && !Array.isArray(options.tools)) {
    throw new GuardError("invalid-input", "tools must be a list of tools.");
  }
  checkOptions(options, [...GATE_OPTIONS, "action", "intent", "execute", "tools", "signal"]);
  const { signal, confirm, describeResult } = options;
  const intent = compileIntent(options.intent, "host");
  // A copy, so that what was assessed is what runs.
  const root = nodeFor(plainAction(options.action), intent);

  // The guard's failures come back as this call's rejection or error code.
  const checkpoint = new Checkpoint(session, { onConfirm: confirm, onError() {} });
  async function run(call: Call) {
    const { intent, ...action } = call;
    const execute = (args: Action["args"]) => options.execute({ ...action, args });
    const outcome = await checkpoint.runRaw(call, execute, { signal, describe: describeResult });
    const { error } = outcome;
    const isReadersMistake = root.ran && error instanceof GuardError && error.code === "invalid-input";
    if (error && !outcome.ran && !isReadersMistake) throw error;
    return outcome;
  }

  const extraction = startExtraction(
    { session, signal, run, access: await accessFor(session, options) },
    options,
    root,
  );
  const first = await runCall(extraction, root);
  const outcome = await readResult({ extraction, node: root, intent, trace: [root.action] }, async () => {
    if (!first.ran) throw new Failure("denied", first.verdict?.reason ?? first.message);
    return sourceOf(first);
  });
  return outcome as Outcome<ValueOf<Declared>>;
}

async function accessFor(session: Session, { tools, reader, resolve }: ExtractOptions): Promise<ReaderAccess> {
  if (tools) return namedAccess(tools, resolve);
  // A model that called tools unasked would surprise a host whose `execute` knows only one action.
  return typeof reader === "function" ? readOnlyAccess(session, await toolsOf(session), resolve) : NO_ACCESS;
}
