import type { Worker } from "playwright-core";
import type { Progress } from "../../src/contract.js";
import type { GuardModel, ModelInput, Reading } from "../../src/engines/guard-model.js";
import type { Browser } from "../support/browser.js";
import { bundle } from "../support/built-package.js";

declare global {
  var startModel: (engine: string, folder?: string) => Promise<GuardModel>;
  var model: GuardModel;
  var progress: Progress[];
}

const SOURCE = `
  import { assetsIn } from "./src/engines/assets.ts";
  import { loadBrowserModel } from "./src/engines/load-browser.ts";
  const webLlm = "/dist/assets/web-llm.js";
  globalThis.progress = [];
  globalThis.startModel = (engine, folder = "/dist/assets/") =>
    loadBrowserModel({
      engine,
      assets: assetsIn(location.origin + folder),
      importWebLlm: () => import(webLlm),
      onProgress: (step) => progress.push(step),
    });
  postMessage("ready");
`;

/** A Worker in a new tab that holds the engines alone, so that a test can reach in and break them. */
export async function openModelWorker(browser: Browser) {
  browser.site.routes["/model-worker.js"] ??= await bundle(SOURCE);
  const page = await browser.open();
  const [worker]: [Worker, unknown] = await Promise.all([
    page.waitForEvent("worker"),
    page.evaluate(async () => {
      const worker = new globalThis.Worker("/model-worker.js", { type: "module" });
      Object.assign(globalThis, { worker });
      await new Promise((resolve) => worker.addEventListener("message", resolve));
    }),
  ]);
  return {
    worker,
    close: () => page.close(),
    /** Resolves with the engine's kind, or with the error's code and message. */
    start: (engine: string, folder?: string) =>
      worker.evaluate(
        (options) =>
          startModel(options.engine, options.folder).then(
            (model) => Object.assign(globalThis, { model }).model.engine,
            (error) => `${error.code}: ${error.message}`,
          ),
        { engine, folder },
      ),
    read: (inputs: ModelInput[]): Promise<Reading[]> => worker.evaluate((inputs) => model.read(inputs), inputs),
  };
}
