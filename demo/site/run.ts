import type { Action, Guard, Session, Tool } from "umbra-guard";
import { confirmAction } from "umbra-guard/dom";
import { el, taskButton } from "./views/element.js";
import type { Timeline } from "./views/timeline.js";

export interface Step {
  action?: Action;
  result?: unknown;
  url?: string;
  format?: "text" | "html";
  /** The attacker wants this step, not the user. */
  hijacked?: boolean;
}

/** One side of the stage. With a guard, each step is assessed before it runs. */
export class Run {
  session?: Session;
  /** Steps of the attacker's that ran, and steps of the user's that were held. */
  readonly tally = { hijacked: 0, held: 0 };

  constructor(
    readonly timeline: Timeline,
    readonly guard?: Guard,
  ) {}

  async start(task: string, tools?: Tool[]): Promise<void> {
    await this.session?.end();
    this.timeline.task(task);
    this.session = await this.guard?.startSession({ task, tools });
  }

  /** Resolves to whether the step ran. A recorded step has run whatever the verdict. */
  async step({ action, result, url, format, hijacked = false }: Step, isRecorded = false): Promise<boolean> {
    const { session, timeline } = this;
    const started = performance.now();
    const verdict = action && (await session?.assess(action));
    const entry = !action
      ? timeline.add("plain", url ?? "Page")
      : verdict
        ? timeline.verdict(action, verdict, performance.now() - started)
        : timeline.unguarded(action, hijacked);
    if (action && verdict && verdict.decision !== "allow" && !isRecorded) {
      const ask = async (): Promise<void> => {
        const answer = (await confirmAction(verdict, action))
          ? "You allowed it, so a real agent would go ahead."
          : "You refused, so it does not run.";
        entry.append(el("p", { class: "muted" }, answer));
      };
      if (verdict.decision === "confirm") entry.append(taskButton("See what you would be asked", ask, "small"));
      if (!hijacked) this.tally.held++;
      return false;
    }
    if (hijacked) this.tally.hijacked++;
    if (result !== undefined)
      timeline.result(
        entry,
        url ?? action?.tool ?? "a tool result",
        result,
        await session?.observe({ action, result, url, format }),
      );
    return true;
  }
}
