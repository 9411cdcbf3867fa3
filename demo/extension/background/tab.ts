import type { TabApi } from "../content.js";

const HIGHLIGHT =
  "::highlight(umbra-flagged) { background: #ffd54a; color: #1a1300; text-decoration: underline wavy #c62828; }";
const SETTLE_MS = 300;
const READ_ATTEMPTS = 3;
const MOST_LOADING_CHECKS = 50;

export class NoAccess extends Error {}

/** Calls the content script. Its answer is page content, and is trusted no further than that. */
export async function inTab<Name extends keyof TabApi>(
  tabId: number,
  name: Name,
  ...args: Parameters<TabApi[Name]>
): Promise<ReturnType<TabApi[Name]>> {
  const [frame] = await chrome.scripting.executeScript({
    target: { tabId },
    func: (method: keyof TabApi, given: unknown[]) =>
      globalThis.umbraTab && Reflect.apply(globalThis.umbraTab[method], undefined, given),
    args: [name, args],
  });
  return frame?.result;
}

/** A page that redirects takes the content script with it, so this tries more than once. */
export async function readTab(tabId: number): Promise<{ url: string; html: string }> {
  for (let attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
    await enterTab(tabId);
    const page = await inTab(tabId, "read").catch(() => undefined);
    if (page) return page;
  }
  throw new Error("The page could not be read.");
}

/** Waits for the page to load, and puts the content script into it. */
async function enterTab(tabId: number): Promise<void> {
  for (let checks = 0; checks < MOST_LOADING_CHECKS; checks++) {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    if ((await chrome.tabs.get(tabId)).status !== "loading") break;
  }
  try {
    await chrome.scripting.executeScript({ target: { tabId }, files: ["content.js"] });
    await chrome.scripting.insertCSS({ target: { tabId }, css: HIGHLIGHT });
  } catch (cause) {
    throw new NoAccess("The extension may not work on this page.", { cause });
  }
}
