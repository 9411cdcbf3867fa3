import type { Grant, Guard, Session } from "umbra-guard";
import { isOver, loadTask } from "../state.js";
import { button, element, fillList } from "./elements.js";

const EXPLANATION =
  "When the guard asks, you can allow that kind of step for the task or always. It is then listed here.";

export async function setUpGrants(guard: Guard): Promise<void> {
  async function refresh(): Promise<void> {
    const holder = await holderOf(guard);
    const withdraw = (id: string) => holder.withdrawGrant(id).finally(refresh);
    const cards = (await holder.listGrants()).map((grant) => card(grant, withdraw));
    const rows = cards.length > 0 ? [element("ul", "stack", ...cards)] : [];
    fillList("grant-list", rows, "Nothing is allowed in advance", EXPLANATION);
  }
  // A grant comes with an answer, and a task's own go when it ends. Both change the stored task.
  chrome.storage.session.onChanged.addListener(({ task }) => task && refresh().catch(console.warn));
  await refresh();
}

/** A running task's session holds its own grants and the lasting ones. */
async function holderOf(guard: Guard): Promise<Guard | Session> {
  const task = await loadTask();
  return task && !isOver(task) ? guard.resumeSession(task.sessionId) : guard;
}

function card({ id, description, scope }: Grant, withdraw: (id: string) => Promise<void>): HTMLElement {
  return element(
    "li",
    "card",
    element(
      "div",
      "row",
      element("bdi", "", description),
      element("span", "badge", scope === "forever" ? "Always" : "This task"),
    ),
    element(
      "div",
      "buttons",
      button("Withdraw", () => withdraw(id)),
    ),
  );
}
