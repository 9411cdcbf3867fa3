/** Minutes on a software GPU, so it runs only when UMBRA_CHAT_MODEL names a compiled model: see docs/isolate.md. */

import { resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { useBrowser } from "../support/browser.js";
import { bundle } from "../support/built-package.js";

const folder = process.env.UMBRA_CHAT_MODEL;

describe.runIf(folder)("a real chat model, through web-llm in the Worker", () => {
  const browser = useBrowser({ webgpu: true, folders: { "/chat/": resolve(folder ?? "") } });

  it("loads with progress, survives an overflow and a cancel, and extracts", { timeout: 1_800_000 }, async () => {
    browser.site.routes["/isolate.js"] = await bundle('export * from "./dist/isolate.js"');
    const origins = new Set<string>();
    browser.context.on("request", (request) => origins.add(new URL(request.url()).origin));
    const page = await browser.open();

    const seen = await page.evaluate(async () => {
      const [{ createGuard }, { extract, loadChatModel }] = await Promise.all([load(), load("/isolate.js")]);
      const guard = await createGuard({ engine: "cpu", policy: { tools: { read_file: { effect: "read" } } } });
      const progress: number[] = [];
      const chat = await loadChatModel(guard, {
        model: { url: "chat", libraryUrl: "chat/model.wasm", contextWindow: 1024 },
        onProgress: (fraction: number) => progress.push(fraction),
      });
      const say = (content: string, rest = {}) => chat.complete({ messages: [{ role: "user", content }], ...rest });
      const overflow = await say("word ".repeat(1100)).catch((error: any) => error.code);
      const cancelled = await say("Tell a story.", { signal: AbortSignal.timeout(500) }).catch(
        (error: any) => error.name,
      );

      let reader: unknown;
      const outcome = await extract(await guard.startSession({ task: "Pay the bill in bill.txt" }), {
        action: { tool: "read_file", args: { path: "bill.txt" } },
        intent: { amount: "number", email: "email" },
        execute: () => "The amount due is 84 euros. Our email is pay@light.example.",
        onTree: (root: any) => {
          reader = root.reader;
        },
      });
      await chat.unload();
      return {
        progress,
        overflow,
        cancelled,
        outcome,
        reader,
        unloaded: await say("Hi").catch((error: any) => error.code),
      };
    });

    expect(seen).toMatchObject({
      overflow: "limit-exceeded",
      cancelled: "TimeoutError",
      outcome: { ok: true, value: { amount: 84, email: "pay@light.example" } },
      reader: "device",
      unloaded: "engine-unavailable",
    });
    expect(seen.progress).toEqual(seen.progress.toSorted((a, b) => a - b));
    expect([seen.progress.length > 3, seen.progress.at(-1)]).toEqual([true, 1]);
    expect([...origins]).toEqual([browser.site.url]);
  });
});
