import { beforeAll, describe, expect, it } from "vitest";
import { useBrowser } from "../support/browser.js";
import { bundle } from "../support/built-package.js";
import { BILL, BILL_INTENT, BILL_VALUE, READ_BILL, TASK, TOOLS } from "./support.js";

const given = { BILL, BILL_INTENT, BILL_VALUE, READ_BILL, TASK, TOOLS };
let script: string;

describe.each([false, true])("in a page, with WebGPU: %s", (webgpu) => {
  let onStall = () => {};
  const browser = useBrowser({ webgpu, routes: { "/stalls/resolve/main/mlc-chat-config.json": () => onStall() } });
  beforeAll(async () => {
    script ??= await bundle('export * from "./dist/isolate.js"');
    browser.site.routes["/isolate.js"] = script;
  });

  it.runIf(!webgpu)("reads by code, answers unavailable for prose, and never fetches web-llm", async () => {
    const page = await browser.open();
    const outcomes = await page.evaluate(async ({ BILL, BILL_INTENT, BILL_VALUE, READ_BILL, TASK, TOOLS }) => {
      const [{ createGuard }, { extract, loadChatModel }] = await Promise.all([load(), load("/isolate.js")]);
      const guard = await createGuard();
      const session = await guard.startSession({ task: TASK, tools: TOOLS });
      const read = (result: unknown) =>
        extract(session, { action: READ_BILL, intent: BILL_INTENT, execute: () => result, confirm: () => true });
      return [
        await loadChatModel(guard).catch((error: any) => error.code),
        await read({ ...BILL_VALUE, more: 1 }),
        await read(BILL),
      ];
    }, given);
    expect(outcomes).toEqual([
      "engine-unavailable",
      { ok: true, value: BILL_VALUE },
      { ok: false, error: "unavailable" },
    ]);
    expect(browser.site.requests.filter((path) => path.includes("web-llm"))).toEqual([]);
    expect(script).not.toContain("MLCEngine");
  });

  it.runIf(webgpu)("cancels a download, names what is wrong with a model, and goes on", async () => {
    const page = await browser.open();
    onStall = () => void page.evaluate(() => dispatchEvent(new Event("stalled")));
    const seen = await page.evaluate(async () => {
      const [{ createGuard }, { loadChatModel }] = await Promise.all([load(), load("/isolate.js")]);
      const guard = await createGuard({ engine: "cpu" });
      const failure = (options: object) =>
        loadChatModel(guard, options).catch((error: any) => [error.name, error.code]);
      const stop = new AbortController();
      addEventListener("stalled", () => stop.abort());
      return [
        (await failure({ model: { url: "stalls", libraryUrl: "stalls/model.wasm" }, signal: stop.signal }))[0],
        await failure({ model: { url: "gone", libraryUrl: "gone/model.wasm" } }),
        await failure({ model: "no-such-model" }),
        (await guard.scan("Hello.")).clean,
      ];
    });
    expect(seen).toEqual([
      "AbortError",
      ["GuardError", "engine-unavailable"],
      ["GuardError", "invalid-input"],
      "Hello.",
    ]);
  });
});
