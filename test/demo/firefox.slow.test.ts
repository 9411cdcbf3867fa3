/** The main browser tests once more, in Firefox: `firefox-esr` or `firefox` on PATH, or the program in FIREFOX. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { launch, type Page } from "puppeteer-core";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { useBrowser } from "../support/browser.js";

// Playwright needs its own build of Firefox. Puppeteer drives a stock one, and has the same `evaluate`.
vi.mock("../support/chromium.js", () => ({
  launchChromium: ({ profile }: { profile?: string } = {}) =>
    launch({
      browser: "firefox",
      executablePath: findFirefox(),
      userDataDir: profile,
      timeout: 180_000,
      // The test sites are on 127.0.0.1, and Firefox is to reach nothing else.
      extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
    }),
}));

function findFirefox(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["firefox-esr", "firefox"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.FIREFOX ?? onPath.find(existsSync);
  if (!found) throw new Error("Install Firefox (Debian: `apt-get install firefox-esr`), or set FIREFOX to its path.");
  return found;
}

beforeEach(({ task, skip }) => {
  skip(task.suite?.name === "the dialog", "It needs Playwright's locators.");
  skip(task.name.startsWith("is persistent only"), "It needs Chromium's own protocol.");
});

describe("the guard in a page", () => import("../client/page.browser.test.js"));
describe("the store", () => import("../store/twins.browser.test.js"));
describe("memory", () => import("../memory/memory.browser.test.js"));
describe("the DOM helpers", () => import("../dom/dom.browser.test.js"));

describe("askUser", () => {
  const browser = useBrowser();

  it("takes a grant from a real click, and Escape as a no", async () => {
    const page = (await browser.open()) as unknown as Page;
    await page.evaluate(async () => {
      const { askUser } = await load("/dist/dom.js");
      const verdict = { id: "1", decision: "confirm", reason: "This would pay.", evidence: [], grant: "pay" };
      globalThis.kept = Promise.all([1, 2].map(() => askUser(verdict, { tool: "pay", args: {} })));
    });
    await page.locator("umbra-confirm >>> .always button:last-child").click();
    await page.keyboard.press("Escape");
    expect(await page.evaluate("kept")).toEqual([{ always: "forever" }, false]);
  });
});
