import type { Outcome } from "../checkpoint/call.js";
import { Checkpoint } from "../checkpoint/checkpoint.js";
import { type AdapterOptions, type Answer, checkOptions } from "../checkpoint/options.js";
import type { Action, Session, Tool } from "../contract.js";

export { type AnswerOptions, answerStream } from "./answer-stream.js";
export type { AdapterOptions, Answer, Outcome };

/** A tool as WebMCP and most hand-written loops define it. */
export interface ExecutableTool extends Tool {
  execute(args: never, ...rest: never[]): unknown;
}

/** The same tool, whose `execute` resolves to a message for the agent when the call is refused. */
export type GuardedTool<T extends ExecutableTool> = T extends unknown
  ? Omit<T, "execute"> & {
      execute(...args: Parameters<T["execute"]>): Promise<Awaited<ReturnType<T["execute"]>> | string>;
    }
  : never;

/** Puts the guard around each tool's `execute`. A refusal is returned, not thrown, since a throw ends some agents' tasks. */
export function guardTools<T extends ExecutableTool>(
  session: Session,
  tools: readonly T[],
  options: AdapterOptions = {},
): GuardedTool<T>[] {
  checkOptions(options);
  const checkpoint = new Checkpoint(session, options, () => [...tools]);
  return tools.map((tool) => {
    const guarded: object = Object.assign(Object.create(Object.getPrototypeOf(tool)), tool, {
      async execute(this: unknown, args: never, ...rest: never[]) {
        // A host may bind `this` to its agent. Otherwise the tool gets itself, with its private fields.
        const self = this === guarded || this === undefined ? tool : this;
        const execute = (judged: never) => tool.execute.call(self, judged, ...rest);
        const outcome = await checkpoint.run({ tool: tool.name, args }, execute);
        return outcome.ran ? outcome.result : outcome.message;
      },
    });
    return guarded as GuardedTool<T>;
  });
}

/** One step of a hand-written loop. `execute` must use the action that it is given, which has references expanded. */
export async function guardCall<T>(
  session: Session,
  action: Action,
  execute: (action: Action) => T | PromiseLike<T>,
  options: AdapterOptions = {},
): Promise<Outcome<T>> {
  checkOptions(options);
  const given = { ...action };
  return new Checkpoint(session, options).run(given, (args) => execute({ ...given, args }));
}
