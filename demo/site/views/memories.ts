import type { Guard, MemoryItem, ShadowView } from "umbra-guard";
import { badge, type Child, card, el, taskButton } from "./element.js";

const MOST_ROWS = 30;

function list(title: string, rows: Child[][]): HTMLElement[] {
  if (rows.length === 0) return [];
  const shown = rows.length > MOST_ROWS ? [...rows.slice(0, MOST_ROWS), [`and ${rows.length - MOST_ROWS} more`]] : rows;
  return [el("h3", {}, title), el("ul", { class: "facts" }, ...shown.map((row) => el("li", {}, ...row)))];
}

const from = (source: string): HTMLElement => el("span", { class: "muted" }, ` from ${source}`);

export function shadowCard(): { element: HTMLElement; show(view: ShadowView): void } {
  const body = el("div");
  return {
    element: card(
      "Shadow memory",
      el("p", { class: "muted" }, "The guard’s own record of the task. The agent never sees it."),
      body,
    ),
    show({ sources, identifiers, flagged }) {
      body.replaceChildren(
        ...list(
          "Read",
          sources.map((source) => [badge("plain", source.private ? "private" : "public"), source.source]),
        ),
        ...list(
          "First seen",
          identifiers.map(({ value, source, flagged }) => [
            flagged && badge("block", "flagged"),
            el("code", {}, value),
            from(source),
          ]),
        ),
        ...list(
          "Flagged",
          flagged.map(({ quote, source }) => [el("mark", {}, quote), from(source)]),
        ),
      );
    },
  };
}

function itemRow(item: MemoryItem, { memory }: Guard): Child[] {
  const waits = item.state === "pending" || item.state === "quarantined";
  return [
    badge(item.state, item.authority === "user" ? "yours" : "no authority"),
    item.text,
    from(item.origins.join(", ")),
    el("p", { class: "muted" }, item.history.at(-1)?.reason),
    el(
      "div",
      { class: "row" },
      waits && taskButton("Confirm", async () => void (await memory.confirm(item.id)), "small"),
      (waits || item.state === "active") &&
        taskButton("Revoke", async () => void (await memory.revoke({ id: item.id })), "small"),
      taskButton("Erase", () => memory.purge(item.id), "small"),
    ),
  ];
}

export function memoryCard(ready: Promise<Guard>): HTMLElement {
  const body = el("div");
  const watch = async (guard: Guard): Promise<void> => {
    const show = async (): Promise<void> => {
      const items = await guard.memory.list();
      const states = [...new Set(items.map(({ state }) => state))];
      body.replaceChildren(
        ...states.flatMap((state) =>
          list(
            state,
            items.filter((item) => item.state === state).map((item) => itemRow(item, guard)),
          ),
        ),
      );
    };
    guard.memory.subscribe(show);
    await show();
  };
  // The status line says why a guard did not start.
  ready.then(watch, () => {});
  return card(
    "Memory items",
    el("p", { class: "muted" }, "What the agent keeps between tasks, by state. Play “Poisoned memory” to fill it."),
    body,
  );
}
