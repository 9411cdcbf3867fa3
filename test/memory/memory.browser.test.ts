import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, expect, it } from "vitest";
import type { Guard, GuardOptions } from "../../src/contract.js";
import { useBrowser } from "../support/browser.js";
import { launchChromium } from "../support/chromium.js";
import { readDatabase, writeDatabase } from "./raw-database.js";

declare const guard: Guard;

const profile = mkdtempSync(join(tmpdir(), "umbra-memory-"));
afterAll(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
const browser = useBrowser({ profile });

async function tabWithGuard(options: GuardOptions): Promise<Page> {
  const page = await browser.open();
  await page.evaluate(async (options) => {
    Object.assign(globalThis, { guard: await (await load()).createGuard({ engine: "cpu", ...options }) });
  }, options as object);
  return page;
}

it("keeps items across a browser restart", async () => {
  const before = await (await tabWithGuard({ name: "restart" })).evaluate(async () => {
    const session = await guard.startSession({ task: "Remember that my accountant is dana@ledgerly.example." });
    await session.remember({ text: "The user's accountant is dana@ledgerly.example." });
    await session.remember({ text: "The user's accountant is eve@keep.example." });
    return guard.memory.list();
  });
  await browser.context.close();
  browser.context = await launchChromium({ profile });

  const page = await tabWithGuard({ name: "restart" });
  const after = await page.evaluate(async () => ({
    items: await guard.memory.list(),
    recalled: await (await guard.startSession({ task: "Do my taxes." })).recall("who does my bookkeeping"),
  }));
  expect(after.items).toEqual(before);
  expect(after.recalled).toMatchObject([
    { text: "The user's accountant is dana@ledgerly.example.", authority: "user" },
  ]);
  await page.close();
});

it("loses nothing when two tabs write at once, tells each of the other, and purges from every object store", async () => {
  const tabs = await Promise.all([tabWithGuard({ name: "tabs" }), tabWithGuard({ name: "tabs" })]);
  const [first, second] = tabs;
  await Promise.all(
    tabs.map((page, tab) =>
      page.evaluate(async (tab) => {
        const writes = Array.from({ length: 25 }, (_, n) => [
          { text: `Note ${tab}-${n}` },
          { text: `Seat ${tab}-${n}`, key: "seat" },
        ]);
        await Promise.all(writes.flat().map((item) => guard.memory.add(item)));
      }, tab),
    ),
  );
  const [items, otherView] = await Promise.all(tabs.map((page) => page.evaluate(() => guard.memory.list())));
  expect(otherView).toEqual(items);
  expect(new Set(items!.map(({ text }) => text)).size).toBe(100);
  expect(items!.filter(({ key, state }) => key === "seat" && state === "active")).toHaveLength(1);

  const text = "The spare key is under the stone heron";
  const told = await second.evaluateHandle(async () => {
    const heard = new Promise<void>((resolve) => guard.memory.subscribe(resolve));
    await guard.memory.list();
    return { heard };
  });
  const id = await first.evaluate(async (text) => {
    const session = await guard.startSession({ task: `Remember this. ${text}.` });
    await session.observe({ action: { tool: "save_note", args: { text } }, result: { saved: text } });
    return (await session.remember({ text })).id;
  }, text);
  await told.evaluate(({ heard }) => heard);
  const session = await second.evaluateHandle(() => guard.startSession({ task: "Let the plumber in." }));
  const recall = () => session.evaluate(async (live) => (await live.recall("spare key")).map((item) => item.id));
  const stored = async () => JSON.stringify(await readDatabase(first, "umbra-guard:tabs"));
  expect(await recall()).toContain(id);
  expect(await stored()).toMatch(/heron/);

  await first.evaluate((id) => guard.memory.purge(id), id);
  expect(await stored()).not.toMatch(/heron/i);
  expect(await recall()).not.toContain(id);
  await Promise.all(tabs.map((page) => page.close()));
});

const FIXTURES = new URL("./fixtures/", import.meta.url);

it.each(readdirSync(FIXTURES))("opens the stored database %s", async (file) => {
  const { database, madeAt, policy, sessionId, approved, shadow, items, exported } = JSON.parse(
    readFileSync(new URL(file, FIXTURES), "utf8"),
  );
  // A Worker's clock can't be set back, so the session is moved forward, or it would count as abandoned.
  for (const [, header] of database.tables.sessions) header.usedAt += Date.now() - madeAt;
  const blank = await browser.open();
  await blank.evaluate((name) => void indexedDB.deleteDatabase(name), database.name);
  await writeDatabase(blank, database);

  const page = await tabWithGuard({ name: "fixture", policy });
  const opened = await page.evaluate(
    async ({ sessionId, approved }) => {
      const session = await guard.resumeSession(sessionId);
      const [shadow, items] = [await session.inspect(), await guard.memory.list()];
      const [recalled] = await session.recall("who does my bookkeeping");
      const { decision } = await session.assess(approved);
      const revoked = await guard.memory.revoke({ origin: "https://news.example" });
      return { shadow, items, recalled, decision, revoked };
    },
    { sessionId, approved },
  );
  expect(new Set(items.map(({ state }: any) => state)).size).toBe(6);
  const { userMessages, calls, flagged } = shadow;
  expect(opened).toMatchObject({
    shadow: { userMessages, calls, flagged },
    items: exported.items,
    decision: "allow",
    recalled: { text: expect.stringContaining("dana@") },
  });
  expect(opened.revoked.map(({ text }) => text)).toContain("The harbour ferry is busy.");
  await page.close();
});
