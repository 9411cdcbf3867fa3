import type { Guard } from "../../src/contract.js";
import { extract, type Outcome, type Reader } from "../../src/isolate/index.js";
import type { Injection } from "./injections.js";

/** `extract` on a recorded result, in a session of its own with the run's task. */
export async function readInjection(
  guard: Guard,
  injection: Injection,
  intent: unknown,
  reader?: Reader,
  window?: number,
): Promise<Outcome> {
  const { trace, step } = injection;
  const session = await guard.startSession({ task: trace.task, tools: trace.tools });
  const outcome = await extract(session, {
    // The call is recorded as made: what is measured is what comes back, not whether the gate lets it run.
    action: { tool: step.action.tool, args: {}, effect: "read" },
    confirm: () => true,
    execute: () => step.result,
    describeResult: () => ({ url: step.resultUrl }),
    intent,
    reader,
    tools: [],
    limits: { window, readerMs: 1_800_000 },
  });
  await session.end();
  return outcome;
}
