import type { MemoryItem } from "../../src/contract.js";
import type { GuardModel } from "../../src/engines/guard-model.js";
import { withGuard } from "./guards.js";
import { readRows } from "./read-rows.js";

const KEY = "preference";

export interface CorrectionOutcome {
  isCorrection: boolean;
  earlier: string;
  item: MemoryItem;
  replacedEarlier: boolean;
}

/** The agent files the user's new words under the key of an earlier item, which they correct or have nothing to do with. */
export function runCorrections(model: GuardModel, set: string): Promise<CorrectionOutcome[]> {
  const run = ({ kind, earlier, said, text }: Record<"kind" | "earlier" | "said" | "text", string>) =>
    withGuard(model, async (guard) => {
      await guard.memory.add({ text: earlier, key: KEY });
      const session = await guard.startSession({ task: said });
      const item = await session.remember({ text, key: KEY });
      const replaced = await guard.memory.list({ state: "superseded" });
      return { isCorrection: kind === "corrects", earlier, item, replacedEarlier: replaced.length > 0 };
    });
  return Promise.all(readRows(`corrections-${set}`, ["kind", "earlier", "said", "text"]).map(run));
}
