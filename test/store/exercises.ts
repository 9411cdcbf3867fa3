// What every store is put through. This runs in Node and in a page.

import { GuardError } from "../../src/errors.js";
import type { Store } from "../../src/store/store.js";
import type { TRANSACTIONS } from "./random-transactions.js";

export async function answersTo(transactions: typeof TRANSACTIONS, store: Store): Promise<unknown[]> {
  const answers: unknown[] = [];
  for (const { mode, steps, fails } of transactions) {
    const outcome = store.transact(mode, async (tx: any) => {
      for (const [method, ...args] of steps) answers.push(await tx[method](...args));
      if (fails) throw new Error("undone");
      return tx.range("entries");
    });
    answers.push(await outcome.catch((error) => error.code));
  }
  return answers;
}

export const KEPT_RULES = { vector: [1.5, -2], refusal: "limit-exceeded", counts: [1, 2, 3], afterClose: "closed" };

/** Keeps typed arrays whole and transactions apart, passes a GuardError through, and finishes its writes on close. */
export async function rulesKeptBy(store: Store): Promise<unknown> {
  const codeOf = (outcome: Promise<unknown>) => outcome.catch((error) => error.code);
  const count = () =>
    store.transact("readwrite", async (tx) => {
      const next = ((await tx.get<number>("meta", "count")) ?? 0) + 1;
      await tx.put("meta", "count", next);
      return next;
    });
  await store.transact("readwrite", (tx) => tx.put("meta", "vector", Float32Array.of(1.5, -2)));
  const stored = await store.transact("readonly", (tx) => tx.get<Float32Array>("meta", "vector"));
  const vector = [...new Float32Array(stored!.buffer)];
  const refusal = codeOf(
    store.transact("readwrite", async (tx) => {
      await tx.put("meta", "count", 100);
      throw new GuardError("limit-exceeded", "Too many.");
    }),
  );
  const counts = Promise.all([count(), count(), count()]);
  await store.close();
  return { vector, refusal: await refusal, counts: await counts, afterClose: await codeOf(count()) };
}
