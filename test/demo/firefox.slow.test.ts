/** The main browser tests once more, in Firefox: `firefox-esr` or `firefox` on PATH, or the program in FIREFOX. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { firefox } from "playwright-core";
import { describe, vi } from "vitest";

vi.mock("../support/chromium.js", () => ({
  // This channel speaks WebDriver BiDi, so it drives a stock Firefox.
  launchChromium: ({ profile = "" } = {}) =>
    firefox.launchPersistentContext(profile, { channel: "moz-firefox", executablePath: findFirefox() }),
}));

function findFirefox(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["firefox-esr", "firefox"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.FIREFOX ?? onPath.find(existsSync);
  if (!found) throw new Error("Install Firefox (Debian: `sudo apt-get install firefox-esr`), or set FIREFOX to its path.");
  return found;
}

describe("the guard in a page", () => import("../client/page.browser.test.js"));
describe("the store", () => import("../store/twins.browser.test.js"));
describe("memory", () => import("../memory/memory.browser.test.js"));
describe("the DOM helpers", () => import("../dom/dom.browser.test.js"));
