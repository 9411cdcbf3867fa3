import type { Action, Session, Tool } from "../contract.js";
import { Checkpoint, type Outcome } from "./core/checkpoint.js";
import type { AdapterOptions } from "./core/options.js";

export type { AdapterOptions, Outcome };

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
  const checkpoint = new Checkpoint(session, options, () => [...tools]);
  return tools.map((tool) => {
    const guarded: object = Object.assign(Object.create(Object.getPrototypeOf(tool)), tool, {
      async execute(this: unknown, args: never, ...rest: never[]) {
        // A host may bind `this` to its agent. Otherwise the tool gets itself, with its private fields.
        const self = this === guarded || this === undefined ? tool : this;
        const outcome = await checkpoint.run({ tool: tool.name, args }, () => tool.execute.call(self, args, ...rest));
        return outcome.ran ? outcome.result : outcome.message;
      },
    });
    return guarded as GuardedTool<T>;
  });
}

/** One step of a hand-written loop: assess, ask if need be, execute, observe. */
export function guardCall<T>(
  session: Session,
  action: Action,
  execute: (action: Action) => T | PromiseLike<T>,
  options: AdapterOptions = {},
): Promise<Outcome<T>> {
  return new Checkpoint(session, options).run(action, () => execute(action));
}
