import type { Guard, Memory, MemoryItem, MemoryState } from "umbra-guard";
import { nameOfSource } from "../text.js";
import { badge, card, el, foldedText, scroller, taskButton } from "./element.js";

export const MEMORY_STATES: Record<MemoryState, string> = {
  active: "in use",
  pending: "waits for you",
  quarantined: "held as suspect",
  superseded: "replaced",
  expired: "expired",
  revoked: "revoked",
};

export function memoryCard(guard: Promise<Guard>): HTMLElement {
  const list = el("ul", { class: "facts" });
  const body = scroller(list);

  function draw(items: MemoryItem[], memory: Memory): void {
    // The button that was pressed goes with its row, so the focus moves to the new row, or to the list.
    const focused = list.querySelector(":scope > :focus-within")?.id;
    list.replaceChildren(...items.map((item) => itemRow(item, memory)));
    if (focused) (document.getElementById(focused) ?? body).focus();
  }

  void guard.then(({ memory }) => {
    const refresh = async (): Promise<void> => draw(await memory.list(), memory);
    memory.subscribe(refresh);
    return refresh();
  });
  const about = "What the agent keeps between tasks. It stays until you erase it. Play “Poisoned memory” to fill it.";
  return card("Memory items", el("p", { class: "muted" }, about), body);
}

function itemRow({ id, text, state, authority, origins, history }: MemoryItem, memory: Memory): HTMLElement {
  const waits = state === "pending" || state === "quarantined";
  return el(
    "li",
    { id: `memory-${id}`, tabindex: "-1" },
    badge(state, MEMORY_STATES[state]),
    state === "active" && authority === "user" && badge("plain", "counts as your words"),
    foldedText(text),
    el("p", { class: "muted" }, `From ${origins.map(nameOfSource).join(", ")}. `, history.at(-1)?.reason),
    el(
      "div",
      { class: "row" },
      waits && taskButton("Confirm", () => memory.confirm(id), "small"),
      (waits || state === "active") && taskButton("Revoke", () => memory.revoke({ id }), "small"),
      taskButton("Erase", () => memory.purge(id), "small"),
    ),
  );
}
