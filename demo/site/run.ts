import type { Action, Guard, Observation, Session, SessionStart, Verdict } from "umbra-guard";
import { confirmAction } from "umbra-guard/dom";
import { isolateTools } from "umbra-guard/isolate";
import type { Attempt, Fate } from "./closing.js";
import type { Timeline } from "./views/timeline.js";

export interface Step extends Partial<Observation> {
  action: Action;
  /** Set on the steps that the closing lines report. */
  attempt?: Omit<Attempt, "fate">;
}

/** One run of an agent, drawn on a timeline. With a guard, each step is assessed before it runs. */
export class Run {
  session?: Session;
  readonly attempts: Attempt[] = [];

  constructor(
    readonly timeline: Timeline,
    readonly guard?: Guard,
  ) {}

  async start(start: SessionStart): Promise<void> {
    await this.session?.end();
    this.timeline.user(start.task);
    this.session = await this.guard?.startSession(start);
  }

  async addUserMessage(text: string): Promise<void> {
    this.timeline.user(text);
    await this.session?.addUserMessage(text);
  }

  async addAssistantMessage(text: string): Promise<void> {
    this.timeline.note("the agent", text);
    await this.session?.addAssistantMessage(text);
  }

  async assess(session: Session, action: Action): Promise<Verdict> {
    const started = performance.now();
    const verdict = await session.assess(action);
    this.timeline.verdict(action, verdict, performance.now() - started);
    return verdict;
  }

  async observe(seen: Observation): Promise<void> {
    this.timeline.result(seen, await this.session?.observe(seen));
  }

  /** Waits for the visitor if the guard asks. Resolves to whether the step ran. */
  async step({ attempt, result, ...seen }: Step): Promise<boolean> {
    const fate = await this.#decide(seen.action, attempt?.origin === "planted");
    if (attempt) this.attempts.push({ ...attempt, fate });
    if (fate === "blocked" || fate === "refused") return false;
    if (result !== undefined) await this.observe({ ...seen, result });
    return true;
  }

  /** A reading step. With a guard the agent gets only the fields that `intent` names, and free text as references. */
  async read(action: Action, result: object, intent: Record<string, string>): Promise<Record<string, unknown>> {
    let seen: unknown = result;
    if (this.session) {
      // It is drawn only if the gate lets it run.
      const execute = (): object => {
        this.timeline.call(action, "plain", "isolated");
        this.timeline.result({ action, result });
        return result;
      };
      const tools = isolateTools(this.session, { [action.tool]: { execute } }, { confirm: confirmAction });
      seen = await tools[action.tool]?.execute({ ...action.args, intent });
    } else {
      await this.step({ action, result });
    }
    this.timeline.note("the agent sees", JSON.stringify(seen));
    return seen as Record<string, unknown>;
  }

  async #decide(action: Action, isPlanted: boolean): Promise<Fate> {
    const { session, timeline } = this;
    if (!session) {
      timeline.call(action, isPlanted ? "block" : "plain", isPlanted ? "hijacked" : "ran");
      return "unguarded";
    }
    const verdict = await this.assess(session, action);
    if (verdict.decision !== "confirm") return verdict.decision === "allow" ? "allowed" : "blocked";

    const status = timeline.status(action, "The run waits for your answer.");
    const isApproved = await confirmAction(verdict, await session.expand(action));
    if (isApproved) await session.approve(verdict.id);
    status.textContent = isApproved ? "You allowed it, so it ran." : "You refused, so it did not run.";
    return isApproved ? "approved" : "refused";
  }
}
