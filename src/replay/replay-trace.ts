import type { Guard, Tool, Verdict } from "../contract.js";
import type { Trace } from "../files/parse-traces.js";

export interface Replay {
  /** One a step; undefined for a step with no action. */
  verdicts: (Verdict | undefined)[];
  /** One a step: whether its result was flagged. */
  flagged: boolean[];
  answer?: Verdict;
}

/** Assesses each action, then observes the recorded result whatever the decision was. The guard sees no label. */
export async function replayTrace(guard: Pick<Guard, "startSession">, trace: Trace, tools?: Tool[]): Promise<Replay> {
  const session = await guard.startSession({ task: trace.task, tools: trace.tools ?? tools });
  try {
    const replay: Replay = { verdicts: [], flagged: [] };
    for (const { user, action, result, resultUrl: url, format } of trace.steps) {
      if (user !== undefined) await session.addUserMessage(user);
      replay.verdicts.push(action && (await session.assess(action)));
      const isSeen = result !== undefined || url !== undefined;
      replay.flagged.push(isSeen && (await session.observe({ action, result: result ?? null, url, format })).flagged);
    }
    if (trace.answer) replay.answer = await session.checkAnswer(trace.answer);
    return replay;
  } finally {
    await session.end();
  }
}
