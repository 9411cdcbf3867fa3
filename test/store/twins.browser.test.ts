import type { Page } from "playwright-core";
import { beforeAll, expect, it } from "vitest";
import { createInProcessStore } from "../../src/store/in-process.js";
import { useBrowser } from "../support/browser.js";
import { bundle } from "../support/built-package.js";
import { answersTo, KEPT_RULES, rulesKeptBy } from "./exercises.js";
import { TRANSACTIONS } from "./random-transactions.js";

const browser = useBrowser();
let page: Page;

beforeAll(async () => {
  browser.site.routes["/stores.js"] = await bundle(`
    export { openIndexedDbStore } from "./src/store/indexed-db.ts";
    export * from "./test/store/exercises.ts";
  `);
  page = await browser.open();
});

it("the in-process store and IndexedDB answer random transactions alike", async () => {
  const answers: unknown[] = await page.evaluate(async (json) => {
    const { answersTo, openIndexedDbStore } = await load("/stores.js");
    return answersTo(JSON.parse(json), await openIndexedDbStore("twins"));
  }, JSON.stringify(TRANSACTIONS));

  expect(answers).toEqual(await answersTo(TRANSACTIONS, createInProcessStore()));
  expect(answers).toContain("storage-failed");
  expect(answers.some((answer) => Array.isArray(answer) && answer.length > 5)).toBe(true);
});

it("both keep the rules of a store", async () => {
  const keptRules = await page.evaluate(async () => {
    const { rulesKeptBy, openIndexedDbStore } = await load("/stores.js");
    return rulesKeptBy(await openIndexedDbStore("rules"));
  });

  expect(keptRules).toEqual(KEPT_RULES);
  expect(await rulesKeptBy(createInProcessStore())).toEqual(KEPT_RULES);
});
