import { plainJson } from "../client/plain-json.js";
import type { Action } from "../contract.js";
import { messageOf } from "../errors.js";
import { LIMITS } from "../limits.js";
import { abortable } from "../protocol/abortable.js";
import { asFailure, type Extraction, Failure } from "./extraction.js";
import { Source } from "./source/source.js";
import type { CallNode } from "./types.js";

/** Whether the gate, or the user at its request, lets the call run. */
export async function admit(extraction: Extraction, node: CallNode): Promise<boolean> {
  const { session, options, signal } = extraction;
  const verdict = await session.assess(node.action);
  extraction.update(node, { verdict });
  signal.throwIfAborted();
  if (verdict.decision !== "confirm") return verdict.decision === "allow";
  if ((await abortable(Promise.resolve(options.confirm?.(verdict, node.action)), signal)) !== true) return false;
  await session.approve(verdict.id);
  return true;
}

/** Runs an admitted call. The session observes the raw result, so values taken from it keep their provenance. */
export async function runCall(extraction: Extraction, node: CallNode): Promise<Source> {
  const { session, options, signal } = extraction;
  const { action } = node;
  signal.throwIfAborted();
  extraction.update(node, { ran: true });
  const result = await abortable(execute(extraction, action), signal);

  const origin = options.describeResult?.(result, action) ?? {};
  try {
    const { flagged, spans } = await session.observe({ action, result, ...origin });
    extraction.update(node, { flagged });
    const plain = plainJson(result ?? null, "result", LIMITS.resultBytes);
    return new Source(plain, { url: origin.url ?? action.url, format: origin.format }, spans);
  } catch (error) {
    throw asFailure(error);
  }
}

async function execute({ session, options }: Extraction, action: Action): Promise<unknown> {
  try {
    return await options.execute(action);
  } catch (error) {
    // An error's text can be an attacker's as well as a result's.
    const message = messageOf(error).slice(0, 100_000);
    await session
      .observe({ action, result: message, format: "text" })
      .catch((refusal) => Promise.reject(asFailure(refusal)));
    throw new Failure("unavailable", `The tool failed: ${message}`);
  }
}
