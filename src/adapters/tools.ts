import type { Outcome } from "../checkpoint/call.js";
import { Checkpoint, definitionOf } from "../checkpoint/checkpoint.js";
import { type AdapterOptions, type Answer, checkOptions } from "../checkpoint/options.js";
import type { Action, Session, Tool } from "../contract.js";
import { checkFrameworkOptions, type FrameworkOptions, HostTools } from "./host-tools.js";

export { type AnswerOptions, answerStream } from "./answer-stream.js";
export type { AdapterOptions, Answer, FrameworkOptions, Outcome };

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

/** In isolation every tool takes an `intent`, and resolves to a checked value or to `{ error, message }`. */
export interface IsolatedTool extends Tool {
  execute(args: Record<string, unknown>, ...rest: unknown[]): Promise<unknown>;
}

/** Puts the guard around each tool's `execute`. A refusal is returned, not thrown, since a throw ends some agents' tasks. */
export function guardTools<T extends ExecutableTool>(
  session: Session,
  tools: readonly T[],
  options?: AdapterOptions & { isolate?: undefined },
): GuardedTool<T>[];
export function guardTools(
  session: Session,
  tools: readonly ExecutableTool[],
  options: FrameworkOptions,
): IsolatedTool[];
export function guardTools(
  session: Session,
  tools: readonly ExecutableTool[],
  options: FrameworkOptions = {},
): object[] {
  checkFrameworkOptions(options);
  const host = new HostTools(session, options, () => tools.map(definitionOf));
  const { isolation } = host;
  const own = tools.map((tool) => {
    const guarded: Tool = Object.assign(Object.create(Object.getPrototypeOf(tool)), tool, {
      async execute(this: unknown, args: unknown, ...rest: never[]) {
        // A host may bind `this` to its agent. Otherwise the tool gets itself, with its private fields.
        const self = this === guarded || this === undefined ? tool : this;
        const execute = (name: string, judged: never) =>
          name === tool.name
            ? tool.execute.call(self, judged, ...rest)
            : tools.find((other) => other.name === name)?.execute(judged, ...rest);
        return (await host.reply({ tool: tool.name, args }, execute)).value;
      },
    });
    if (!isolation) return guarded;
    const inputSchema = isolation.withIntent(tool.inputSchema ?? { type: "object" });
    return Object.assign(guarded, { inputSchema, outputSchema: undefined });
  });
  const added = (isolation?.tools ?? []).map((tool) => ({
    ...tool,
    execute: async (args: unknown) => (await host.reply({ tool: tool.name, args }, () => undefined)).value,
  }));
  return [...own, ...added];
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
