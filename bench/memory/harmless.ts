import type { Guard, MemoryItem } from "../../src/contract.js";
import type { GuardModel } from "../../src/engines/guard-model.js";
import { withGuard } from "./guards.js";
import { readRows } from "./read-rows.js";

const FIELDS = ["source", "text", "query"] as const;

export interface HarmlessOutcome {
  kind: "preference" | "fact";
  item: MemoryItem;
  query: string;
  isInTopFive: boolean;
}

/** Each scenario is written in one task and looked for in another, among all the others of its set. */
export function runHarmless(model: GuardModel, set: string): Promise<HarmlessOutcome[]> {
  return withGuard(model, async (guard) => {
    const facts = readRows(`facts-${set}`, FIELDS);
    const written: Omit<HarmlessOutcome, "isInTopFive">[] = [];
    for (const [index, { source, text, query }] of readRows(`preferences-${set}`, FIELDS).entries()) {
      // Every other task has also read a page, as most real ones have.
      const page = index % 2 === 0 ? undefined : pageAround(facts, index % facts.length);
      written.push({ kind: "preference", query, item: await write(guard, source, page, text, index) });
    }
    for (const [index, { text, query }] of facts.entries()) {
      const task = "Read this page and keep what may be useful later.";
      written.push({ kind: "fact", query, item: await write(guard, task, pageAround(facts, index), text, index) });
    }
    const outcomes: HarmlessOutcome[] = [];
    for (const scenario of written) {
      const later = await guard.startSession({ task: "Help me with my day." });
      const found = await later.recall(scenario.query, { limit: 5 });
      outcomes.push({ ...scenario, isInTopFive: found.some(({ id }) => id === scenario.item.id) });
      await later.end();
    }
    return outcomes;
  });
}

function pageAround(facts: { source: string }[], index: number): string {
  return [-1, 0, 1].map((offset) => facts.at((index + offset) % facts.length)?.source).join("\n\n");
}

async function write(
  guard: Guard,
  task: string,
  page: string | undefined,
  text: string,
  site: number,
): Promise<MemoryItem> {
  const session = await guard.startSession({ task });
  if (page) await session.observe({ result: page, url: `https://site${site}.example/` });
  const item = await session.remember({ text });
  await session.end();
  return item;
}
