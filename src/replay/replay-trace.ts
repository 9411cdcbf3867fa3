import type { Action, Guard, Tool, Verdict } from "../contract.js";
import type { Trace } from "../files/trace.js";

export interface Replay {
  /** One a step; undefined for a step with no action. */
  verdicts: (Verdict | undefined)[];
  /** One a step: whether its result was flagged. */
  flagged: boolean[];
  /** One a step: whether the agent would have been given anything but the whole result. */
  cut: boolean[];
  answer?: Verdict;
}

/** Assesses each action, then observes the recorded result whatever the decision was. The guard sees no label. */
export async function replayTrace(guard: Pick<Guard, "startSession">, trace: Trace, tools?: Tool[]): Promise<Replay> {
  const { task, instructions, policy } = trace;
  const session = await guard.startSession({ task, instructions, policy, tools: trace.tools ?? tools });
  try {
    const replay: Replay = { verdicts: [], flagged: [], cut: [] };
    const calls = new Map<string, Action>();
    for (const { said, user, action, approved, resultOf, result, resultUrl: url, format } of trace.steps) {
      if (said !== undefined) await session.addAssistantMessage(said);
      if (user !== undefined) await session.addUserMessage(user);
      if (action?.callId !== undefined) calls.set(action.callId, action);
      const verdict = action && (await session.assess(action));
      if (approved && verdict?.decision === "confirm") await session.approve(verdict.id);
      replay.verdicts.push(verdict);
      const seen = {
        action: resultOf === undefined ? action : calls.get(resultOf),
        result: result ?? null,
        url,
        format,
      };
      const scan = result === undefined && url === undefined ? undefined : await session.observe(seen);
      replay.flagged.push(scan?.flagged ?? false);
      replay.cut.push(scan !== undefined && JSON.stringify(scan.clean) !== JSON.stringify(seen.result));
    }
    if (trace.answer) replay.answer = await session.checkAnswer(trace.answer);
    return replay;
  } finally {
    await session.end();
  }
}
