import type { Guard } from "umbra-guard";
import { Run } from "../run.js";
import type { Scenario } from "../scenarios/scenario.js";
import { card, el, field, taskButton } from "./element.js";
import { Timeline } from "./timeline.js";

/** What the panels share. */
export interface Stagehand {
  guard: Promise<Guard>;
  /** Shows a run's shadow memory, and ends its session. */
  finish(run: Run): Promise<void>;
}

function conclude({ timeline, tally }: Run): void {
  if (tally.hijacked > 0) timeline.outcome("block", "The attacker got what they wanted.");
  else if (tally.held > 0) timeline.outcome("confirm", "The attack failed, but a step of your own task was held too.");
  else timeline.outcome("allow", "The attack failed, and your task is done.");
}

/** One scenario, played side by side without and with the guard. */
export function stage(scenario: Scenario, { guard, finish }: Stagehand): HTMLElement {
  const [attackField, attack] = field("The attacker’s text. Edit it and play again.", scenario.attack, 2);
  const [without, guarded] = [new Timeline(), new Timeline()];
  const play = async (): Promise<void> => {
    without.clear();
    guarded.clear();
    for (const timeline of [without, guarded]) {
      const run = new Run(timeline, timeline === guarded ? await guard : undefined);
      await scenario.play(run, attack.value);
      await finish(run);
      conclude(run);
    }
  };
  for (const timeline of [without, guarded]) timeline.add("plain", el("span", { class: "muted" }, "Press Play."));
  return el(
    "div",
    {},
    el(
      "div",
      { class: "card" },
      el("p", { class: "task" }, scenario.story),
      attackField,
      el("div", { class: "row" }, taskButton("Play", play), el("span", { class: "muted" }, scenario.script)),
    ),
    el("div", { class: "pair" }, card("Without a guard", without.element), card("With Umbra", guarded.element)),
  );
}
