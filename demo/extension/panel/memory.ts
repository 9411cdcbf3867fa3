import type { Memory, MemoryItem, MemoryState } from "umbra-guard";
import { button, byId, element, fillList, hostOf, onSubmit, reporting } from "./elements.js";

const GROUPS: { title: string; states: MemoryState[] }[] = [
  { title: "Waiting for you", states: ["pending", "quarantined"] },
  { title: "In use", states: ["active"] },
  { title: "No longer used", states: ["superseded", "expired", "revoked"] },
];

const BADGES: Record<MemoryState, [label: string, tone: string]> = {
  pending: ["Unconfirmed", "warn"],
  quarantined: ["Suspicious", "bad"],
  active: ["Active", "good"],
  superseded: ["Replaced", ""],
  expired: ["Expired", ""],
  revoked: ["Revoked", ""],
};

export async function setUpMemory(memory: Memory): Promise<void> {
  const refresh = async () => draw(memory, await memory.list());
  memory.subscribe(() => void reporting(refresh));
  onSubmit("memory-form", async () => {
    const input = byId<HTMLInputElement>("memory-text");
    await memory.add({ text: input.value });
    input.value = "";
  });
  await refresh();
}

function draw(memory: Memory, items: MemoryItem[]): void {
  const groups = GROUPS.map(({ title, states }) => ({
    title,
    members: items.filter(({ state }) => states.includes(state)).reverse(),
  }));
  const waiting = groups[0]?.members.length ?? 0;
  Object.assign(byId("waiting-count"), { textContent: String(waiting), hidden: waiting === 0 });

  const sections = groups
    .filter(({ members }) => members.length > 0)
    .flatMap(({ title, members }) => [
      element("h2", "label", title),
      element("ul", "stack", ...members.map((item) => card(memory, item))),
    ]);
  const explanation = "A rule or contact that you did not state yourself waits here until you confirm it.";
  fillList("memory-list", sections, "Nothing remembered yet", explanation);
}

function card(memory: Memory, { id, text, state, origins, history }: MemoryItem): HTMLElement {
  const waits = state === "pending" || state === "quarantined";
  const [label, tone] = BADGES[state];
  const from = origins.map((origin) => (origin === "user" ? "you" : hostOf(origin))).join(", ");
  return element(
    "li",
    "card",
    element("div", "row", element("bdi", "", text), element("span", `badge ${tone}`, label)),
    element("small", "", `From ${from}. `, waits && history.at(-1)?.reason),
    element(
      "div",
      "buttons",
      waits && button(state === "pending" ? "Confirm" : "Use anyway", () => memory.confirm(id)),
      waits || state === "active"
        ? button("Revoke", () => memory.revoke({ id }))
        : button("Erase", () => memory.purge(id)),
    ),
  );
}
