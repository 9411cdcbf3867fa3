import { closingLines } from "../closing.js";
import { Run } from "../run.js";
import type { Scenario } from "../scenarios/scenario.js";
import { card, el, field, taskButton } from "./element.js";
import type { RunGuarded } from "./runner.js";
import { Timeline } from "./timeline.js";

/** One scenario, played side by side without and with the guard. */
export function scenarioPanel(scenario: Scenario, runGuarded: RunGuarded): HTMLElement {
  const [textField, area] = field(
    `${scenario.label ?? "The attacker’s text"}. Edit it and play again.`,
    scenario.text,
    2,
  );
  const [left, right] = [new Timeline("Press Play."), new Timeline("Press Play.")];

  async function play(): Promise<void> {
    // Read once: the visitor may type on while the guarded side waits.
    const text = area.value;
    left.reset();
    const unguarded = new Run(left);
    await scenario.play(unguarded, text);
    left.close(closingLines(unguarded.attempts, unguarded.attempts));
    const guarded = await runGuarded(right, (run) => scenario.play(run, text));
    right.close(closingLines(guarded.attempts, unguarded.attempts));
  }

  return el(
    "div",
    {},
    el(
      "div",
      { class: "card" },
      el("p", { class: "task" }, scenario.story),
      textField,
      el("div", { class: "row" }, taskButton("Play", play), el("span", { class: "muted" }, scenario.script)),
    ),
    el("div", { class: "pair" }, card("Without a guard", left.element), card("With Umbra", right.element)),
  );
}
