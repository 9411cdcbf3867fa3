import type { Admission, Call, CallSettings, Refusal } from "../checkpoint/call.js";
import { Checkpoint } from "../checkpoint/checkpoint.js";
import type { Isolation, Reply } from "../checkpoint/isolation.js";
import { type AdapterOptions, checkOptions } from "../checkpoint/options.js";
import type { Session, Tool } from "../contract.js";
import { GuardError } from "../errors.js";
import { newId } from "../protocol/id.js";
import { isObject } from "../protocol/is-object.js";

export interface FrameworkOptions extends AdapterOptions {
  /** `isolation()` from `umbra-guard/isolate`. The agent then gets typed values and references, never a raw result. */
  isolate?: Isolation;
}

/** `asksItself` marks a tool with an approval step of the framework's own, which a reader's call would skip. */
export type HostTool = Tool & { asksItself?: boolean };

export function checkFrameworkOptions(options: FrameworkOptions, others: string[] = []): void {
  checkOptions(options, ["isolate", ...others]);
  if (options.isolate !== undefined && typeof options.isolate?.withIntent !== "function") {
    throw new GuardError("invalid-input", 'options.isolate must be isolation(), from "umbra-guard/isolate".');
  }
}

/** A framework's tools behind the checkpoint, with or without isolation. */
export class HostTools {
  readonly checkpoint: Checkpoint;
  readonly isolation?: Isolation;

  constructor(
    readonly session: Session,
    options: FrameworkOptions,
    private readonly tools: () => HostTool[] | Promise<HostTool[]>,
  ) {
    this.checkpoint = new Checkpoint(session, options, tools);
    this.isolation = options.isolate;
  }

  isIsolationTool(name: string): boolean {
    return this.isolation?.tools.some((tool) => tool.name === name) ?? false;
  }

  async preview(call: Call): ReturnType<Checkpoint["preview"]> {
    const gated = await this.#gated(call);
    return gated && this.checkpoint.preview(gated);
  }

  /** For a framework that decides in one hook and runs in another. Nothing, if there is nothing to decide yet. */
  async admit(call: Call, settings: CallSettings): Promise<Admission | Refusal | undefined> {
    const gated = this.isolation ? await this.#gated(call) : call;
    return gated && this.checkpoint.admit(gated, settings);
  }

  /** What the agent gets for a call. Without isolation, what the tool throws is thrown again. */
  async reply(
    call: Call,
    execute: (tool: string, args: never) => unknown,
    settings: CallSettings = {},
  ): Promise<Reply> {
    const { checkpoint, isolation, session } = this;
    if (!isolation) {
      const outcome = await checkpoint.run(call, (args) => execute(call.tool, args), settings);
      return {
        value: outcome.ran ? outcome.result : outcome.message,
        failed: !outcome.ran || outcome.withheld === true,
      };
    }
    const { callId = newId() } = call;
    let { approved, admission } = settings;
    return isolation.call(
      { ...call, args: checkpoint.copyOf(call.args), callId },
      {
        session,
        options: checkpoint.options,
        signal: settings.signal,
        tools: (await this.tools()).flatMap(({ asksItself, ...tool }) => (asksItself ? [] : [tool])),
        run(next, instead) {
          // The user's yes covers the agent's own call, once, and none of a reader's.
          const decided = next.callId === callId ? { approved, admission } : {};
          if (next.callId === callId) approved = admission = undefined;
          const { partsOf, describe, signal, isControlFlow } = settings;
          const shared = instead ? { signal } : { partsOf, describe, signal, isControlFlow };
          return checkpoint.runRaw(next, instead ?? ((args) => execute(next.tool, args)), { ...shared, ...decided });
        },
      },
    );
  }

  /** The arguments that a tool's own approval rule should see. A call with a bad mark is refused later. */
  async expandedForRule(input: unknown): Promise<unknown> {
    const { intent: _, ...args } = isObject(input) ? input : {};
    return this.session.expand(this.isolation ? args : input).catch(() => input);
  }

  async #gated(call: Call): Promise<Call | undefined> {
    return this.isolation ? this.isolation.gatedCall(call, this.session).catch(() => undefined) : call;
  }
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value ?? null);
}
