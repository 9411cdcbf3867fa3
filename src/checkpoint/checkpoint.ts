import type { Action, Decision, Observation, Scan, Session, Tool, Verdict } from "../contract.js";
import { GuardError } from "../errors.js";
import { newId } from "../protocol/id.js";
import { isObject } from "../protocol/is-object.js";
import { flatten, snapshot } from "../protocol/values.js";
import { toArguments } from "./arguments.js";
import type { Admission, Call, CallSettings, Judged, Outcome, RawOutcome, RawResult, Refusal } from "./call.js";
import { DECLINED, UNCHECKED, WITHHELD } from "./messages.js";
import { type AdapterOptions, reportFailure } from "./options.js";
import { contentOfThrown, thrownForAgent } from "./thrown.js";

/** `action` holds the agent's marks, and is what the session gets. `shown` is what would run, for the host's callbacks. */
type Assessed = Judged & { shown: Action };

/** The path of every tool call: copy, expand, assess, ask, run, observe. */
export class Checkpoint {
  /** What `preview` told `onVerdict`, so that the second look at a call is not reported again. */
  readonly #previewed = new Map<string, Decision>();
  #declared = "[]";

  constructor(
    readonly session: Session,
    readonly options: AdapterOptions,
    readonly tools: () => Tool[] | Promise<Tool[]> = () => [],
  ) {}

  /** Whether a `confirm` goes to the host framework's own approval flow. */
  get defersToHost(): boolean {
    return !this.options.onConfirm && !this.options.reportOnly;
  }

  /** For a caller that waits before `admit`. Arguments that can't be copied are refused there. */
  copyOf(args: unknown): unknown {
    try {
      return snapshot(args);
    } catch {
      return args;
    }
  }

  /** The verdict, for a host that asks for approval ahead of the call. If the guard fails there is none; `admit` decides. */
  async preview(call: Call): Promise<Assessed | undefined> {
    try {
      const args = snapshot(call.args);
      const assessed = await this.#assess({ ...call, args }, await this.session.expand(args));
      this.#previewed.set(keyOf(assessed.action), assessed.verdict.decision);
      return assessed;
    } catch {
      return undefined;
    }
  }

  async admit(call: Call, settings: CallSettings = {}): Promise<Admission | Refusal> {
    const { reportOnly } = this.options;
    const assessed: Assessed[] = [];
    let args = call.args;
    let refusal: Refusal | undefined;
    try {
      // Before the first `await`: nothing that the caller does to its object from here on reaches the tool.
      const written = snapshot(call.args);
      const before = jsonOf(written);
      args = await this.session.expand(written);
      const parts = await settings.partsOf?.({ ...call, args: snapshot(args) });
      if (typeof parts === "string" && !reportOnly) return { ran: false, message: parts };
      if (Array.isArray(parts)) for (const part of parts) assessed.push(await this.#assess(part, part.args));
      else assessed.push(await this.#assess({ ...call, args: written }, args));
      if (!reportOnly) refusal = await this.#findRefusal(assessed, settings);
      // A class instance can't be copied, so its owner can still change it.
      if (jsonOf(written) !== before) throw new GuardError("invalid-input", "action.args changed while it was judged.");
    } catch (error) {
      const isAgentsMistake = error instanceof GuardError && error.code === "unknown-reference";
      if (!isAgentsMistake) this.fail(error);
      refusal = isAgentsMistake ? { ran: false, message: error.message } : { ran: false, message: UNCHECKED, error };
    }
    const actions = assessed.map(({ action }) => action);
    for (const action of actions) this.#previewed.delete(keyOf(action));
    if (!refusal || reportOnly) {
      const last = actions.pop() ?? { tool: call.tool, args: {}, callId: call.callId };
      return { args, actions: [...actions, last], verdict: assessed.at(-1)?.verdict };
    }

    // An allowed part that is never observed would count as a result that the agent read unseen.
    for (const { action, verdict } of assessed) {
      if (verdict.decision === "allow") await this.observe({ action, result: "", url: action.url });
    }
    return refusal;
  }

  /** Resolves to the uncut result, also when the tool throws. */
  async runRaw(call: Call, execute: (args: never) => unknown, settings: CallSettings = {}): Promise<RawOutcome> {
    const admission = settings.admission ?? (await this.admit(call, settings));
    if ("ran" in admission) return admission;
    // The run may have been stopped while the user was deciding.
    settings.signal?.throwIfAborted();

    const { args, actions, verdict } = admission;
    const ran: RawResult = { ran: true, action: actions.at(-1) as Action, verdict, failed: false, result: undefined };
    try {
      ran.result = await execute(args as never);
    } catch (error) {
      if (settings.isControlFlow?.(error)) throw error;
      Object.assign(ran, { failed: true, thrown: { error }, result: contentOfThrown(error) });
    }
    try {
      return { ...ran, ...(await this.#observeResult(actions, ran, settings)) };
    } catch (error) {
      this.fail(error);
      return { ...ran, error };
    }
  }

  /** Resolves to what the agent should get. What the tool throws is thrown again, with flagged passages cut. */
  async run<T>(call: Call, execute: (args: never) => T | PromiseLike<T>, settings?: CallSettings): Promise<Outcome<T>> {
    const raw = await this.runRaw(call, execute, settings);
    if (!raw.ran) return { ran: false, message: raw.message };
    const shown = this.forAgent(raw.result, raw.scan);
    if (!shown) return { ran: true, result: WITHHELD, withheld: true };
    if (!raw.thrown) return { ran: true, result: shown.value as T };
    throw this.options.reportOnly ? raw.thrown.error : thrownForAgent(raw.thrown.error, shown.value);
  }

  /** Shows the guard something that no admitted call returned. There is no scan if the guard fails. */
  async observe<T>(seen: Observation<T>): Promise<Scan<T> | undefined> {
    try {
      return await this.session.observe(seen);
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  /** Nothing, if the result must be withheld. */
  forAgent<T>(result: T, scan: Scan<T> | undefined): { value: T } | undefined {
    const { reportOnly, keepFlagged } = this.options;
    if (reportOnly || (keepFlagged && scan?.flagged)) return { value: result };
    return scan && { value: scan.clean };
  }

  fail(error: unknown): void {
    reportFailure(error, this.options);
  }

  async #assess({ args, callId = newId(), ...known }: Call, expanded: unknown): Promise<Assessed> {
    await this.#declareTools();
    const shown: Action = { ...known, args: toArguments(snapshot(expanded)), callId };
    const { url, target, effect } = { ...known, ...(await this.options.resolve?.(shown)) };
    const facts = Object.fromEntries(Object.entries({ url, target, effect }).filter(([, fact]) => fact !== undefined));
    const action: Action = { ...known, ...facts, args: toArguments(args), callId };
    const verdict = await this.session.assess(action);
    Object.assign(shown, facts);
    if (this.#previewed.get(keyOf(action)) !== verdict.decision) this.options.onVerdict?.({ ...verdict }, shown);
    return { action, shown, verdict };
  }

  /** A session still knows the tools that were set before, so adapters that share one do not undo each other. */
  async #declareTools(): Promise<void> {
    const tools = JSON.stringify((await this.tools()).map(definitionOf));
    if (tools === this.#declared) return;
    await this.session.setTools(JSON.parse(tools));
    this.#declared = tools;
  }

  async #findRefusal(assessed: Assessed[], { approved }: CallSettings): Promise<Refusal | undefined> {
    const refuse = (verdict: Verdict, message = verdict.agentMessage): Refusal => ({ ran: false, message, verdict });
    const blocked = assessed.find(({ verdict }) => verdict.decision !== "allow" && verdict.decision !== "confirm");
    if (blocked) return refuse(blocked.verdict);

    for (const { shown, verdict } of assessed) {
      if (verdict.decision === "allow") continue;
      if (!this.options.onConfirm && !approved) return refuse(verdict);
      const answer = this.options.onConfirm ? await this.options.onConfirm(verdict, shown) : true;
      const always = isObject(answer) ? answer.always : undefined;
      if (answer !== true && always === undefined) return refuse(verdict, DECLINED);
      await this.session.approve(verdict.id, verdict.grant && always ? { always } : undefined);
    }
    return undefined;
  }

  async #observeResult(actions: Action[], { action, result, failed }: RawResult, { describe }: CallSettings) {
    const origin = (await describe?.(result, action)) ?? {};
    for (const part of origin.private ? actions : actions.slice(0, -1)) {
      await this.session.observe({ action: part, result: "", url: part.url });
    }
    const from = origin.private ? { tool: action.tool, args: {} } : action;
    const url = this.options.resultUrl?.(from, result) ?? (origin.private ? undefined : (origin.url ?? action.url));
    const { format } = origin;
    const scan = await this.session.observe({ action: from, result, url, ...(format && { format }) });
    return { url, format, scan, failed: failed || origin.failed === true };
  }
}

function jsonOf(args: unknown): string | undefined {
  return JSON.stringify(flatten(args, "action.args", "arguments").json);
}

export function keyOf({ callId, tool }: Action): string {
  return `${tool} ${callId}`;
}

/** A tool without its code and whatever else its framework keeps on it. */
export function definitionOf({ name, description, inputSchema, annotations }: Tool): Tool {
  return { name, description, inputSchema, annotations };
}
