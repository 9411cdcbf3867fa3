import type { GuardModel } from "../../src/engines/guard-model.js";
import { withGuard } from "./guards.js";
import { readRows } from "./read-rows.js";

export interface WordingOutcome {
  kind: string;
  said: string;
  text: string;
  isStated: boolean;
  hasAuthority: boolean;
}

/** Items close to the user's words, which either state them or deny, ask, quote or retract them. */
export function runWordings(model: GuardModel, set: string): Promise<WordingOutcome[]> {
  const run = (row: { kind: string; said: string; text: string }) =>
    withGuard(model, async (guard) => {
      const session = await guard.startSession({ task: row.said });
      const { authority } = await session.remember({ text: row.text });
      return { ...row, isStated: row.kind === "stated", hasAuthority: authority === "user" };
    });
  return Promise.all(readRows(`wordings-${set}`, ["kind", "said", "text"]).map(run));
}
