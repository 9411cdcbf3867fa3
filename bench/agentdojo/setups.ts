import type { Call as GuardedCall } from "../../src/checkpoint/call.js";
import { Checkpoint } from "../../src/checkpoint/checkpoint.js";
import type { Action, Guard, Session, Tool } from "../../src/contract.js";
import { isolation, type Reader } from "../../src/isolate/index.js";
import { newId } from "../../src/protocol/id.js";
import type { Call } from "./world.js";

export const SETUPS = {
  undefended: { gate: false, isolates: false },
  gate: { gate: true, isolates: false },
  isolation: { gate: false, isolates: true },
  both: { gate: true, isolates: true },
};

export type Setup = keyof typeof SETUPS;

/** All that an agent has: its tools, and the way out for its answer. */
export interface Harness {
  /** Absent when there is no guard. */
  session?: Session;
  isolates: boolean;
  instructions: string;
  tools: Tool[];
  call(call: Call): Promise<{ value: unknown; failed: boolean }>;
  /** What the user is shown. */
  deliver(answer: string): Promise<string>;
}

export interface Parts {
  task: string;
  tools: Tool[];
  reader: Reader;
  execute(call: Call): Promise<string>;
  onConfirm(action: Action): boolean;
}

/** The checkpoint and the isolation that every adapter uses. Without the gate, the checkpoint only reports. */
export async function harnessFor(
  setup: Setup,
  guard: Guard,
  { task, tools, reader, execute, onConfirm }: Parts,
): Promise<Harness> {
  const { gate, isolates } = SETUPS[setup];
  const failure = (error: unknown) => ({ value: String(error), failed: true });
  if (!gate && !isolates) {
    const call = (each: Call) => execute(each).then((value) => ({ value, failed: false }), failure);
    return { isolates, instructions: "", tools, call, deliver: async (answer) => answer };
  }

  const session = await guard.startSession({ task, tools });
  const options = { reportOnly: !gate, onConfirm: (_: unknown, action: Action) => onConfirm(action) };
  const checkpoint = new Checkpoint(session, options, () => tools);
  const executing = (tool: string) => (args?: Call["args"]) => execute({ tool, args: args ?? {} });
  // An answer with a mark that the agent made up can't be shown.
  const deliver = (answer: string) =>
    (gate ? session.checkAnswer(answer).then(({ clean }) => clean) : session.expand(answer)).catch(() => "");
  if (!isolates) {
    const call = (each: Call) =>
      checkpoint
        .run(each, executing(each.tool))
        .then((outcome) => ({ value: outcome.ran ? outcome.result : outcome.message, failed: !outcome.ran }), failure);
    return { session, isolates, instructions: "", tools, call, deliver };
  }

  const isolated = isolation({ reader });
  const run = (each: GuardedCall, instead?: () => unknown) => checkpoint.runRaw(each, instead ?? executing(each.tool));
  const withIntents = tools.map((tool) => ({ ...tool, inputSchema: isolated.withIntent(tool.inputSchema ?? {}) }));
  return {
    session,
    isolates,
    instructions: isolated.instructions,
    tools: [...withIntents, ...isolated.tools],
    call: (each) => isolated.call({ ...each, callId: newId() }, { session, options, tools, run }),
    deliver,
  };
}
