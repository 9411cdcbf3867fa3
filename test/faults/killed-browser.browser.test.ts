import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContext } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { ensureBuilt } from "../support/built-package.js";
import { launchChromium } from "../support/chromium.js";
import { GUARD_ROUTES } from "../support/guard-page.js";
import { serve } from "../support/site.js";

/** `npm run test:kill` asks for a hundred. */
const KILLS = Number(process.env.KILLS ?? 2);

/** Playwright starts the browser as the leader of a process group of its own. */
async function processGroupOf(context: BrowserContext): Promise<number> {
  const devTools = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  return processInfo.find(({ type }) => type === "browser")!.id;
}

it.skipIf(process.platform === "win32")(
  `loses nothing acknowledged when the browser is killed during writes, ${KILLS} times`,
  async () => {
    await ensureBuilt();
    const profile = mkdtempSync(join(tmpdir(), "umbra-profile-"));
    const site = await serve({ routes: GUARD_ROUTES });
    onTestFinished(async () => {
      await site.close();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    });
    const acknowledged = { messages: [] as string[], memories: [] as string[] };
    let sessionIds: { poisoned: string; busy: string } | undefined;

    for (let round = 0; round <= KILLS; round++) {
      const context = await launchChromium({ profile });
      onTestFinished(() => context.close());
      const page = await context.newPage();
      await page.goto(site.url);
      const found = await page.evaluate(async (ids) => {
        const { createGuard, startPoisonedSession, START, INJECTED } = await load("/kit.js");
        const guard = await createGuard({ engine: "cpu" });
        const poisoned = await (ids ? guard.resumeSession(ids.poisoned) : startPoisonedSession(guard));
        const busy = await (ids ? guard.resumeSession(ids.busy) : guard.startSession(START));
        globalThis.kept = { guard, busy };
        return {
          ids: { poisoned: poisoned.id, busy: busy.id },
          verdict: await poisoned.assess(INJECTED),
          messages: (await busy.inspect()).userMessages as string[],
          memories: (await guard.memory.list()).map((item: any) => item.text) as string[],
        };
      }, sessionIds);
      sessionIds = found.ids;

      expect(found.verdict).toMatchObject({ decision: "block", degraded: false });
      for (const kind of ["messages", "memories"] as const) {
        const stored = new Set(found[kind]);
        expect(acknowledged[kind].filter((text) => !stored.has(text))).toEqual([]);
        expect(stored.size).toBe(found[kind].length);
      }
      if (round === KILLS) break;

      const group = await processGroupOf(context);
      let writesLeft = 5 + ((round * 7) % 23);
      await page.exposeFunction("acknowledge", (kind: keyof typeof acknowledged, text: string) => {
        acknowledged[kind].push(text);
        if (acknowledged.memories.length > 0 && writesLeft-- === 0) process.kill(-group, "SIGKILL");
      });
      const killed = context.waitForEvent("close", { timeout: 120_000 });
      const writing = page.evaluate((round) => {
        const keepWriting = async (kind: string, write: (text: string) => Promise<unknown>) => {
          for (let count = 0; ; count++) {
            const text = `Note ${count} of round ${round}.`;
            await write(text);
            (globalThis as any).acknowledge(kind, text);
          }
        };
        return Promise.all([
          keepWriting("messages", (text) => kept.busy.addUserMessage(text)),
          keepWriting("memories", (text) => kept.guard.memory.add({ text })),
        ]);
      }, round);
      await expect(writing).rejects.toThrow(/closed|crashed/);
      await killed;
    }

    expect(acknowledged.messages.length).toBeGreaterThanOrEqual(KILLS);
    console.info(`${acknowledged.messages.length} messages and ${acknowledged.memories.length} memories survived.`);
  },
  (KILLS + 1) * 120_000,
);
