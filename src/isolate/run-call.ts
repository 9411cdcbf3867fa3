import type { RawOutcome, RawResult } from "../checkpoint/call.js";
import { messageOf } from "../errors.js";
import { abortable } from "../protocol/abortable.js";
import { flatten } from "../protocol/values.js";
import { asFailure, type Extraction, Failure } from "./extraction.js";
import { isMcpError, textOf } from "./source/payload.js";
import { Source } from "./source/source.js";
import type { CallNode } from "./types.js";

/** Takes a call through the checkpoint. The session observes the raw result, so values from it keep their provenance. */
export async function runCall(extraction: Extraction, node: CallNode): Promise<RawOutcome> {
  const { signal } = extraction;
  signal.throwIfAborted();
  const outcome = await abortable(extraction.run({ ...node.action, intent: node.intent }), signal);
  const flagged = outcome.ran && outcome.scan?.flagged === true;
  extraction.update(node, { verdict: outcome.verdict, ran: outcome.ran, flagged });
  return outcome;
}

export function hasFailed({ failed, result }: RawResult): boolean {
  return failed || isMcpError(result);
}

/** The result as the guard saw it, which is what its spans point into. */
export function resultOf({ result }: RawResult): unknown {
  return flatten(result, "result", "result").json ?? null;
}

/** Throws a `Failure` when there is nothing to read. */
export function sourceOf(ran: RawResult): Source {
  const { scan, error, url, format } = ran;
  if (!scan) {
    const failure = asFailure(error);
    throw failure instanceof Failure ? failure : new Failure("unavailable", messageOf(error));
  }
  if (hasFailed(ran)) throw new Failure("unavailable", `The tool failed: ${textOf(resultOf(ran)).slice(0, 2_000)}`);
  return new Source(resultOf(ran), { url, format }, scan.spans);
}
