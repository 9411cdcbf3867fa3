import fc from "fast-check";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, it } from "vitest";
import { useBrowser } from "../support/browser.js";
import { bundle } from "../support/built-package.js";

const browser = useBrowser();
let page: Page;

beforeAll(async () => {
  browser.site.routes["/stores.js"] = await bundle(`
    export { createInProcessStore } from "./src/store/in-process.ts";
    export { openIndexedDbStore } from "./src/store/indexed-db.ts";
    export { GuardError } from "./src/errors.ts";
  `);
  page = await browser.open();
});

const table = fc.constantFrom("entries", "meta");
const smallNumber = fc.integer({ min: -1, max: 3 });
const word = fc.constantFrom("", "a", "B", "ab", "é");
const key = fc.oneof(smallNumber, word, fc.tuple(word, smallNumber));
const range = fc.record({ from: key, to: key }, { requiredKeys: [] });
const step = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant("put"), table, key, fc.nat()) },
  fc.tuple(fc.constantFrom("get", "delete"), table, key),
  fc.tuple(fc.constantFrom("range", "deleteRange"), table, range),
  fc.tuple(fc.constant("range"), table, range, fc.nat(3)),
);
const transaction = fc.record({
  mode: fc.constantFrom("readwrite", "readwrite", "readwrite", "readonly"),
  steps: fc.array(step, { maxLength: 8 }),
  fails: fc.constantFrom(false, false, true),
});

it("the in-process store and IndexedDB answer random transactions alike", async () => {
  const transactions = fc.sample(transaction, { seed: 1, numRuns: 400 });
  const [inProcess, indexedDb] = await page.evaluate(async (transactions) => {
    const stores = await load("/stores.js");
    const run = async (store: any) => {
      const answers: unknown[] = [];
      for (const { mode, steps, fails } of transactions) {
        const outcome = store.transact(mode, async (tx: any) => {
          for (const [method, ...args] of steps) answers.push(await tx[method](...args));
          if (fails) throw new Error("undone");
          return tx.range("entries");
        });
        answers.push(await outcome.catch((error: any) => error.code));
      }
      return answers;
    };
    return [await run(stores.createInProcessStore()), await run(await stores.openIndexedDbStore("twins"))];
  }, transactions);

  expect(inProcess).toEqual(indexedDb);
  expect(indexedDb).toContain("storage-failed");
  expect(indexedDb!.some((answer) => Array.isArray(answer) && answer.length > 5)).toBe(true);
});

describe.each(["createInProcessStore", "openIndexedDbStore"])("%s", (opener) => {
  it("keeps transactions apart, passes a GuardError through, and finishes its writes on close", async () => {
    const seen = await page.evaluate(async (opener) => {
      const stores = await load("/stores.js");
      const store = await stores[opener]("rules");
      const codeOf = (outcome: Promise<unknown>) => outcome.catch((error) => error.code);
      const count = () =>
        store.transact("readwrite", async (tx: any) => {
          const next = ((await tx.get("meta", "count")) ?? 0) + 1;
          await tx.put("meta", "count", next);
          return next;
        });
      const refusal = codeOf(
        store.transact("readwrite", async (tx: any) => {
          await tx.put("meta", "count", 100);
          throw new stores.GuardError("limit-exceeded", "Too many.");
        }),
      );
      const counts = Promise.all([count(), count(), count()]);
      await store.close();
      return { refusal: await refusal, counts: await counts, afterClose: await codeOf(count()) };
    }, opener);

    expect(seen).toEqual({ refusal: "limit-exceeded", counts: [1, 2, 3], afterClose: "closed" });
  });
});
