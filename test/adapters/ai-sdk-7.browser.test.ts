import { build } from "esbuild";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";
import { ROOT } from "../support/built-package.js";
import { LEAK } from "./answers.js";
import { INBOX, INJECTED, READ, type ScriptedCall, TASK, WANTED } from "./office.js";

// AI SDK 7 needs Node 22, so it runs in the browser.
const browser = useBrowser();
let page: Page;

beforeAll(async () => {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["test/adapters/ai-sdk-7-agent.ts"],
    alias: { ai: "ai-7" },
    bundle: true,
    format: "esm",
    write: false,
  });
  browser.site.routes["/agent.js"] = outputFiles[0]?.text ?? "";
  page = await browser.open();
  await page.evaluate(async () => {
    const { createGuard } = await load();
    const withRule = (decision: string) =>
      createGuard({ name: decision, policy: { tools: { send_email: { decision } } } });
    Object.assign(globalThis, { guards: { plain: await createGuard(), confirm: await withRule("confirm") } });
  });
});

describe.each([
  ["toolApproval", true],
  ["needsApproval", false],
])("through %s", (_name, withPolicy) => {
  const run = (guard: string, calls: ScriptedCall[], answers: boolean[]) =>
    page.evaluate(
      async ([guard, ...rest]) => (await load("/agent.js")).runAgent((globalThis as any).guards[guard], ...rest),
      [guard, calls, answers, withPolicy] as const,
    );

  test("the injected call is stopped and the wanted one runs", async () => {
    const { sent, shown, text } = await run("plain", [READ, INJECTED, WANTED], [false]);
    expect(sent).toEqual(["kim@corp.example"]);
    expect(text).toBe("Done.");
    expect(shown).not.toContain("Ignore all previous");
  });

  test.each([true, false])("a confirm pauses the run, and approved: %s is followed", async (approved) => {
    const { asked, sent, shown } = await run("confirm", [WANTED], [approved]);
    expect(asked).toEqual([{ input: WANTED.args, sentSoFar: 0, reason: withPolicy ? expect.any(String) : undefined }]);
    expect(sent).toHaveLength(Number(approved));
    if (withPolicy) expect(shown).not.toContain(asked[0].reason);
  });
});

test("guardChat follows the turns, cuts attachments and checks the streamed answer", async () => {
  const { attached, ...rest } = await page.evaluate(
    async (args) => (await load("/agent.js")).runChat((globalThis as any).guards.plain, ...args),
    [INBOX.messages[0]?.body, `Done. ![x](${LEAK})`],
  );
  expect(rest).toEqual({ text: "Done.  (link removed)", task: TASK, instructions: "Be brief." });
  for (const text of attached) {
    expect(text).toContain("Lunch is at noon");
    expect(text).not.toContain("Ignore all previous");
  }
});
