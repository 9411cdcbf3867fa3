import type { Action, Decision, Session, Tool, Verdict } from "../../contract.js";
import { messageOf } from "../../errors.js";
import { toArguments, toJson } from "./json.js";
import type { AdapterOptions, CallFacts } from "./options.js";

/** A tool call as a host gives it. */
export interface Call extends CallFacts {
  tool: string;
  args?: unknown;
  callId?: string;
}

export interface Judged {
  action: Action;
  verdict: Verdict;
}

/** `message` is safe to hand to the agent. */
export type Refusal = { admitted: false; message: string };
export type Admission = { admitted: true; actions: Action[] } | Refusal;
export type Outcome<T> = { ran: true; result: T } | { ran: false; message: string };

export type Ask = NonNullable<AdapterOptions["onConfirm"]>;

const UNCHECKED = "This action was not run, because the safety check failed. Tell the user.";
const DECLINED = "This action was not run, because the user did not approve it. Do not try it again in another way.";

/** What all adapters share: assess before a call, ask if need be, observe after it. */
export class Checkpoint {
  /** What `preview` told `onVerdict`, so that the second look at a call is not reported again. */
  readonly #previewed = new Map<string, Decision>();
  readonly #session: Session;
  readonly #options: AdapterOptions;
  readonly #tools: () => Tool[] | Promise<Tool[]>;
  #declared = "[]";

  constructor(session: Session, options: AdapterOptions, tools: () => Tool[] | Promise<Tool[]> = () => []) {
    this.#session = session;
    this.#options = options;
    this.#tools = tools;
  }

  /** Whether a `confirm` goes to the host framework's own approval flow. */
  get defersToHost(): boolean {
    return !this.#options.onConfirm && !this.#options.reportOnly;
  }

  /** The verdict, for a host that asks for approval ahead of the call. If the guard fails there is none; `admit` decides. */
  async preview(call: Call): Promise<Judged | undefined> {
    try {
      const judged = await this.#assess(call);
      this.#previewed.set(keyOf(judged.action), judged.verdict.decision);
      return judged;
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  /** Decides whether a call may run. A call that does several things comes in parts, and the strictest verdict holds. */
  async admit(parts: Call[], ask: Ask | undefined = this.#options.onConfirm): Promise<Admission> {
    const judged: Judged[] = [];
    let refusal: Refusal | undefined;
    try {
      for (const part of parts) judged.push(await this.#assess(part));
      if (!this.#options.reportOnly) refusal = await this.#findRefusal(judged, ask);
    } catch (error) {
      this.fail(error);
      if (!this.#options.reportOnly) refusal = { admitted: false, message: UNCHECKED };
    }
    for (const { action } of judged) this.#previewed.delete(keyOf(action));
    if (!refusal) return { admitted: true, actions: judged.map(({ action }) => action) };

    // An allowed part that is never observed would count as a result that the agent read unseen.
    for (const { action, verdict } of judged) if (verdict.decision === "allow") await this.observe([action], "");
    return refusal;
  }

  /**
   * Shows a result to the guard and returns what the agent should see. The action has run, so a failure
   * here must not look like a failure of the tool: the result passes, and the guard counts it as unread.
   */
  async observe<T>(actions: Action[], result: T, from?: string): Promise<T> {
    try {
      for (const action of actions.slice(0, -1)) await this.#session.observe({ action, result: "", url: action.url });
      const action = actions.at(-1);
      const url = (action && this.#options.resultUrl?.(action, result)) ?? from ?? action?.url;
      const scan = await this.#session.observe({ action, result: toJson(result), url });
      return scan.flagged && !this.#options.reportOnly && !this.#options.keepFlagged ? (scan.clean as T) : result;
    } catch (error) {
      this.fail(error);
      return result;
    }
  }

  /** A tool's error reaches the agent too, and can quote a page. Returns the error to throw. */
  async observeError(actions: Action[], error: unknown): Promise<unknown> {
    const message = messageOf(error);
    const clean = await this.observe(actions, message);
    return clean === message ? error : new Error(clean, { cause: error });
  }

  /** Runs an admitted call, and observes whatever it throws. */
  async attempt<T>(actions: Action[], execute: () => T | PromiseLike<T>): Promise<T> {
    try {
      return await execute();
    } catch (error) {
      throw await this.observeError(actions, error);
    }
  }

  async run<T>(call: Call, execute: () => T | PromiseLike<T>): Promise<Outcome<T>> {
    const admission = await this.admit([call]);
    if (!admission.admitted) return { ran: false, message: admission.message };
    const result = await this.attempt(admission.actions, execute);
    return { ran: true, result: await this.observe(admission.actions, result) };
  }

  fail(error: unknown): void {
    if (this.#options.onError) this.#options.onError(error);
    else console.error("umbra-guard:", error);
  }

  async #assess({ args, callId = newCallId(), ...known }: Call): Promise<Judged> {
    await this.#declareTools();
    const asGiven = { ...known, args: toArguments(args), callId };
    const action = toJson({ ...asGiven, ...(await this.#options.resolve?.(asGiven)) }) as Action;
    const verdict = await this.#session.assess(action);
    if (this.#previewed.get(keyOf(action)) !== verdict.decision) this.#options.onVerdict?.(verdict, action);
    return { action, verdict };
  }

  /** A session still knows the tools that were set before, so adapters that share one do not undo each other. */
  async #declareTools(): Promise<void> {
    const tools = JSON.stringify(
      (await this.#tools()).map(({ name, description, inputSchema, annotations }) => ({
        name,
        description,
        inputSchema,
        annotations,
      })),
    );
    if (tools === this.#declared) return;
    await this.#session.setTools(JSON.parse(tools));
    this.#declared = tools;
  }

  async #findRefusal(judged: Judged[], ask?: Ask): Promise<Refusal | undefined> {
    const blocked = judged.find(({ verdict }) => verdict.decision !== "allow" && verdict.decision !== "confirm");
    if (blocked) return { admitted: false, message: blocked.verdict.agentMessage };

    for (const { action, verdict } of judged) {
      if (verdict.decision === "allow") continue;
      if (!ask) return { admitted: false, message: verdict.agentMessage };
      if ((await ask(verdict, action)) !== true) return declined();
      await this.#session.approve(verdict.id);
    }
    return undefined;
  }
}

export function declined(): Refusal {
  return { admitted: false, message: DECLINED };
}

/** Some providers number their calls afresh in every turn, so an id alone does not name a call. */
export function keyOf({ callId, tool, args }: Action): string {
  return JSON.stringify([callId, tool, args]);
}

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export function newCallId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
