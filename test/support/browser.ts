import type { BrowserContext, Page } from "playwright-core";
import { afterAll, beforeAll } from "vitest";
import { ensureBuilt } from "./built-package.js";
import { type ChromiumOptions, launchChromium } from "./chromium.js";
import { type Site, type SiteOptions, serve } from "./site.js";

declare global {
  /** In the blank page: imports a module, by default the built package. */
  function load(url?: string): Promise<any>;
}

export interface Browser {
  context: BrowserContext;
  site: Site;
  /** A new tab on the site. */
  open(path?: string): Promise<Page>;
}

/** One Chromium and one site for the enclosing file or `describe`. The fields are set once its tests start. */
export function useBrowser(options: ChromiumOptions & SiteOptions = {}): Browser {
  const browser = {
    async open(path = "/") {
      const page = await browser.context.newPage();
      await page.goto(browser.site.url + path);
      return page;
    },
  } as Browser;
  beforeAll(async () => {
    await ensureBuilt();
    browser.site = await serve(options);
    browser.context = await launchChromium(options);
  });
  afterAll(async () => {
    await browser.context?.close();
    await browser.site?.close();
  });
  return browser;
}
