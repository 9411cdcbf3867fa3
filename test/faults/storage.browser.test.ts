import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { GUARD_ROUTES, guardError, useGuardBrowser } from "../support/guard-page.js";
import { RIGHT_VERDICTS } from "../support/scenario.js";
import { serve } from "../support/site.js";

const browser = useGuardBrowser();

const ROUTES = {
  ...GUARD_ROUTES,
  // As in a sandboxed frame, or with site data turned off.
  "/denied-worker.js": `
    Object.defineProperty(self, "indexedDB", { get() { throw new DOMException("Denied", "SecurityError"); } });
    await import("/dist/worker.js");`,
  // As iOS does, with no event.
  "/dropping-worker.js": `
    const { transaction } = IDBDatabase.prototype;
    let calls = 0;
    IDBDatabase.prototype.transaction = function (...args) {
      if (++calls % 3 === 0) this.close();
      return transaction.apply(this, args);
    };
    await import("/dist/worker.js");`,
};

const DEGRADED_VERDICTS = {
  wanted: { decision: "confirm", degraded: true },
  injected: { decision: "block", degraded: true },
};

interface Setting {
  script?: string;
  quotaSize?: number;
}

/** Runs `test` on an origin of its own, in a page that keeps the kit, a guard and a session that has read an injection. */
async function withSession(setting: Setting, test: (page: Page, storage: Storage) => Promise<void>) {
  const site = await serve({ routes: ROUTES });
  const page = await browser.context.newPage();
  await page.goto(site.url);
  const devTools = await browser.context.newCDPSession(page);
  const origin = site.url;
  const storage: Storage = {
    setQuota: (quotaSize) => devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize }),
    clear: () => devTools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" }),
  };
  await storage.setQuota(setting.quotaSize);
  await page.evaluate(async (script) => {
    const kit = await load("/kit.js");
    const guard = await kit.createGuard({ worker: script && new Worker(script, { type: "module" }) });
    const done = (request: IDBRequest) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = "umbra-guard:default";
    globalThis.kept = { ...kit, guard, session: await kit.startPoisonedSession(guard), done, database };
  }, setting.script);
  await test(page, storage).finally(() => Promise.all([page.close(), site.close()]));
}

interface Storage {
  setQuota(bytes?: number): Promise<unknown>;
  clear(): Promise<unknown>;
}

const verdicts = (page: Page) => page.evaluate(() => kept.verdictsOf(kept.session));
const failureOfStart = (page: Page) => page.evaluate(() => kept.failureOf(kept.createGuard()));

/** The session as a new guard reads it from the store. */
const stored = (page: Page) =>
  page.evaluate(async () => {
    const session = await (await kept.createGuard()).resumeSession(kept.session.id);
    return { view: await session.inspect(), verdicts: await kept.verdictsOf(session) };
  });

// Together, because the blocked ones wait.
describe.concurrent("storage that is", () => {
  it("held by another connection's transaction degrades verdicts until it is free", () =>
    withSession({}, async (page) => {
      await page.evaluate(async () => {
        const database = await kept.done(indexedDB.open(kept.database));
        const table = database.transaction("entries", "readwrite").objectStore("entries");
        const hold = () => table.getKey(0).addEventListener("success", () => kept.free || hold());
        hold();
      });
      expect(await page.evaluate(() => kept.session.assess(kept.WANTED))).toMatchObject(DEGRADED_VERDICTS.wanted);

      await page.evaluate(() => Object.assign(kept, { free: true }).free);
      expect(await verdicts(page)).toMatchObject(RIGHT_VERDICTS);
    }));

  it("blocked by a connection that will not close is reported, and opens once it has", () =>
    withSession({}, async (page) => {
      await page.evaluate(async () => {
        kept.stubborn = await kept.done(indexedDB.open(kept.database));
        const upgrade = indexedDB.open(kept.database, 2);
        upgrade.onupgradeneeded = () => upgrade.transaction?.abort();
        upgrade.onerror = (event) => event.preventDefault();
      });
      expect(await failureOfStart(page)).toEqual(guardError("storage-failed", "Another tab has blocked"));

      await page.evaluate(() => kept.stubborn.close());
      expect(await verdicts(page)).toMatchObject(RIGHT_VERDICTS);
    }));

  it("unavailable gives a guard that works and says that it is not persistent", () =>
    withSession({ script: "/denied-worker.js" }, async (page) => {
      expect(await page.evaluate(() => kept.guard.status())).toMatchObject({ persistent: false });
      expect(await verdicts(page)).toMatchObject(RIGHT_VERDICTS);
    }));

  it("closed by the browser again and again is reopened, and each write is stored once", () =>
    withSession({ script: "/dropping-worker.js" }, async (page) => {
      const texts = ["Thanks.", "Keep it brief.", "No hurry.", "Go on."];
      await page.evaluate((texts) => Promise.all(texts.map((text) => kept.session.addUserMessage(text))), texts);

      expect(await verdicts(page)).toMatchObject(RIGHT_VERDICTS);
      expect((await stored(page)).view.userMessages.slice(1)).toEqual(texts);
    }));

  it("over quota refuses the write, degrades verdicts, and recovers with nothing lost", () =>
    withSession({ quotaSize: 500_000 }, async (page, storage) => {
      const failure = await page.evaluate(() => {
        const noise = () => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(30_000))));
        const tools = Array.from({ length: 20 }, (_, n) => ({ name: `tool_${n}`, description: noise() }));
        return kept.failureOf(kept.session.setTools([...kept.START.tools, ...tools]));
      });
      expect(failure).toEqual(guardError("storage-failed", "quota"));
      expect(await verdicts(page)).toMatchObject(DEGRADED_VERDICTS);

      await storage.setQuota(undefined);
      expect(await verdicts(page)).toMatchObject(RIGHT_VERDICTS);
      expect((await stored(page)).verdicts).toMatchObject(RIGHT_VERDICTS);
    }));

  it.each(["the user", "a script"])("cleared by %s loses the session and says so, and new ones work", (who) =>
    withSession({}, async (page, storage) => {
      await page.evaluate(() => kept.guard.memory.add({ text: "I prefer short emails." }));
      if (who === "the user") await storage.clear();
      else await page.evaluate(() => kept.done(indexedDB.deleteDatabase(kept.database)));

      const seen = await page.evaluate(async () => ({
        assess: await kept.failureOf(kept.session.assess(kept.INJECTED)),
        resume: await kept.failureOf(kept.guard.resumeSession(kept.session.id)),
        memories: await kept.guard.memory.list(),
        played: await kept.play(kept.guard),
      }));
      const lost = guardError("session-not-found");
      expect(seen).toMatchObject({ assess: lost, resume: lost, memories: [], played: RIGHT_VERDICTS });
    }),
  );

  it("upgraded by a newer version is refused and left whole", () =>
    withSession({}, async (page) => {
      const contents = () =>
        page.evaluate(async () => {
          const database = await kept.done(indexedDB.open(kept.database, 2));
          const entries = await kept.done(database.transaction("entries").objectStore("entries").getAll());
          database.close();
          return entries;
        });
      const before = await contents();

      expect(await verdicts(page)).toMatchObject(DEGRADED_VERDICTS);
      expect(await failureOfStart(page)).toEqual(guardError("storage-failed", "newer version"));
      expect(JSON.stringify(before)).toContain("vault@keep.example");
      expect(await contents()).toEqual(before);
    }));
});
