import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll } from "vitest";
import { useBrowser } from "../support/browser.js";
import { ROOT } from "../support/built-package.js";

export const PATH = "/some/path/";
export const PATIENCE = { timeout: 120_000, interval: 100 };

/** The built demo, served from a sub-path, and what a visitor does on it. */
export function useDemo(options = {}) {
  const outDir = mkdtempSync(join(tmpdir(), "umbra-demo-"));
  const browser = useBrowser({ ...options, folders: { [PATH]: outDir } });
  beforeAll(() => build({ root: join(ROOT, "demo/site"), logLevel: "error", build: { outDir, emptyOutDir: true } }));
  afterAll(() => rmSync(outDir, { recursive: true }));

  const demo = {
    browser,
    outDir,
    page: undefined as Page,
    region: (name: string) => demo.page.getByRole("region", { name }),
    button: (name: string) => demo.page.getByRole("button", { name }),
    closing: async (side = "With Umbra") => (await demo.region(side).locator(".outcome").allTextContents()).join(" "),

    async open(query = "", timeout = PATIENCE.timeout) {
      demo.page = await browser.open(PATH + query);
      demo.page.setDefaultTimeout(timeout);
    },

    async choose(tab: string, text?: string) {
      await demo.page.getByRole("tab", { name: tab }).click();
      if (text !== undefined) await demo.page.getByRole("textbox").fill(text);
    },

    /** Waits for the run's end. Of the guard's questions it refuses those that show `unwanted`, and allows the others. */
    async finish(unwanted = /./) {
      const dialog = demo.page.getByRole("alertdialog");
      const running = demo.page.locator("button[aria-disabled=true]");
      for (;;) {
        await demo.page.waitForFunction(
          () => document.querySelector("umbra-confirm") || !document.querySelector("button[aria-disabled=true]"),
          undefined,
          { polling: 50 },
        );
        if ((await running.count()) === 0) return;
        const isUnwanted = unwanted.test(await dialog.locator("dl").innerText());
        await demo.button(isUnwanted ? "Don’t allow" : "Allow once").click();
      }
    },

    async play(unwanted?: RegExp) {
      await demo.button("Play").click();
      await demo.finish(unwanted);
      return demo.closing();
    },
  };
  return demo;
}
