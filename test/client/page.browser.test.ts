import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { beforeAll, expect, it } from "vitest";
import { DIST } from "../support/built-package.js";
import { GUARD_ROUTES, guardError, useGuardBrowser } from "../support/guard-page.js";
import { RIGHT_VERDICTS } from "../support/scenario.js";
import { serve } from "../support/site.js";

const browser = useGuardBrowser();
let page: Page;

beforeAll(async () => {
  page = await browser.open();
  await page.evaluate(async () => {
    const kit = await load("/kit.js");
    globalThis.kept = { ...kit, guard: await kit.createGuard() };
  });
});

it("keeps the main entry, as it is shipped, within 12 kB gzipped and free of imports", () => {
  const entry = readFileSync(join(DIST, "index.js"), "utf8");
  expect(gzipSync(entry).length).toBeLessThanOrEqual(12_000);
  expect(entry).not.toMatch(/^import |\bimport\(/m);
});

it("names the field of malformed input, and the session goes on", async () => {
  const seen = await page.evaluate(async () => {
    const { guard, failureOf, startPoisonedSession, verdictsOf, GuardError } = kept;
    const session = await startPoisonedSession(guard);
    const failures = await Promise.all(
      [
        session.assess({ tool: 7, args: {} }),
        session.assess({ tool: "send_email", args: { to: document.body } }),
        session.assess(),
        session.addUserMessage({ text: "Hello" }),
        session.setTools([{ description: "No name." }]),
        guard.startSession({}),
        guard.scan("Hello", { format: "pdf" }),
        guard.memory.add({ text: () => "Hello" }),
        guard.resumeSession("no-such-session"),
      ].map(failureOf),
    );
    const isGuardError = await session.assess().catch((error: unknown) => error instanceof GuardError);
    return { failures, isGuardError, verdicts: await verdictsOf(session) };
  });

  expect(seen.failures).toEqual([
    ...["action.tool", "action.args.to", "action", "text", "name", "task", "format", "text"].map((field) =>
      guardError("invalid-input", field),
    ),
    guardError("session-not-found"),
  ]);
  expect(seen.isGuardError).toBe(true);
  expect(seen.verdicts).toMatchObject(RIGHT_VERDICTS);
});

it("counts a refused result as unread content, even when the call is not awaited", async () => {
  const seen = await page.evaluate(async () => {
    const { guard, failureOf, START, READ } = kept;
    const session = await guard.startSession(START);
    const unreadable = {
      get body() {
        throw new Error("gone");
      },
    };
    const refusals = ["a".repeat(8 * 2 ** 20 + 1), unreadable].map((result) =>
      failureOf(session.observe({ action: READ, result })),
    );
    return { view: await session.inspect(), refusals: await Promise.all(refusals) };
  });

  expect(seen.refusals).toEqual([guardError("limit-exceeded", "8 MiB"), guardError("invalid-input", "result.body")]);
  expect(seen.view.sources.filter((source: any) => source.unread)).toHaveLength(2);
});

it("runs calls in the order in which they were made", async () => {
  const seen = await page.evaluate(async () => {
    const { guard, verdictsOf, START, READ, POISONED_PAGE } = kept;
    const session = await guard.startSession(START);
    session.observe({ action: READ, result: POISONED_PAGE, url: READ.args.url });
    const verdicts = await verdictsOf(session);
    for (const text of ["one", "two", "three"]) session.addUserMessage(text);
    return { verdicts, view: await session.inspect() };
  });

  expect(seen.verdicts).toMatchObject(RIGHT_VERDICTS);
  expect(seen.view.userMessages.slice(1)).toEqual(["one", "two", "three"]);
});

it("takes results as hosts have them: nothing at all, dates and undefined members", async () => {
  const cleaned = await page.evaluate(async () => {
    const session = await kept.guard.startSession(kept.START);
    const results = [undefined, { sent: new Date(0), error: undefined }];
    return Promise.all(results.map(async (result) => (await session.observe({ result })).clean));
  });

  expect(cleaned).toStrictEqual([undefined, { sent: new Date(0), error: undefined }]);
});

it("gives each name its own store, and downloads nothing for a later guard", async () => {
  browser.site.requests.length = 0;
  const seen = await page.evaluate(async () => {
    const { createGuard, failureOf, START } = kept;
    const [ann, bo] = await Promise.all(["ann", "bo"].map((name) => createGuard({ name })));
    await ann.memory.add({ text: "Ann is allergic to shellfish." });
    const { id } = await ann.startSession(START);
    return { memories: await bo.memory.list(), resumed: await failureOf(bo.resumeSession(id)) };
  });

  expect(seen).toEqual({ memories: [], resumed: guardError("session-not-found") });
  expect(browser.site.requests).toEqual([]);
  expect(page.workers()).toHaveLength(1);
});

it("is persistent only once the browser has granted that, and never in memory", async () => {
  const status = () => page.evaluate(() => kept.guard.status());
  expect(await status()).toMatchObject({ persistent: false });
  const devTools = await browser.context.newCDPSession(page);
  await devTools.send("Browser.grantPermissions", { origin: browser.site.url, permissions: ["durableStorage"] });
  expect(await status()).toMatchObject({ persistent: true });
  const inMemory = await page.evaluate(async () => (await kept.createGuard({ storage: ":memory:" })).status());
  expect(inMemory).toMatchObject({ persistent: false });
});

it("refuses a folder as storage", async () => {
  const failure = await page.evaluate(() => kept.failureOf(kept.createGuard({ storage: "data" })));
  expect(failure).toEqual(guardError("invalid-input", "options.storage"));
});

it("refuses a bad policy before it downloads a model", async () => {
  const site = await serve({ routes: GUARD_ROUTES });
  const tab = await browser.context.newPage();
  await tab.goto(site.url);
  const failure = await tab.evaluate(async () => {
    const { createGuard, failureOf } = await load("/kit.js");
    return failureOf(createGuard({ policy: { strictness: "loose" } }));
  });
  expect(failure).toEqual(guardError("invalid-input", "policy.strictness"));
  await expect.poll(() => tab.workers(), { timeout: 30_000 }).toEqual([]);
  expect(site.requests).not.toContain("/dist/assets/weights.bin");
  await site.close();
});

it("starts from a CDN, with the model files in a folder that the host names", async () => {
  const cdn = await serve({ headers: { "access-control-allow-origin": "*" } });
  const site = await serve({ routes: GUARD_ROUTES, folders: { "/models/": join(DIST, "assets") } });
  const tab = await browser.context.newPage();
  await tab.goto(site.url);
  const played = await tab.evaluate(async (cdnUrl) => {
    const { createGuard } = await load(`${cdnUrl}/dist/index.js`);
    return (await load("/kit.js")).play(await createGuard({ assetsUrl: "models" }));
  }, cdn.url);
  await Promise.all([tab.close(), cdn.close(), site.close()]);

  expect(played).toMatchObject(RIGHT_VERDICTS);
  expect(cdn.requests).toEqual(["/dist/index.js", "/dist/assets/guard-worker.js"]);
  expect(site.requests).toContain("/models/weights.bin");
});
