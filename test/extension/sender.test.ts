import { expect, test, vi } from "vitest";
import { isOwnPage } from "../../src/extension/sender.js";

const origin = "chrome-extension://abc";
vi.stubGlobal("chrome", { runtime: { id: "abc", getURL: (path: string) => `${origin}/${path}` } });
const page = { id: "abc", url: `${origin}/panel.html`, origin };

test.each([
  ["the side panel", page, true],
  ["the service worker", { id: "abc", url: `${origin}/background.js` }, true],
  ["a page of ours in a tab", { ...page, tab: {}, frameId: 0 }, true],
  ["a page of ours that a site has framed", { ...page, tab: {}, frameId: 3 }, false],
  ["a sandboxed page of ours", { ...page, origin: "null" }, false],
  [
    "a content script",
    { id: "abc", url: "https://shop.example/", origin: "https://shop.example", tab: {}, frameId: 0 },
    false,
  ],
  ["another extension", { ...page, id: "abcd" }, false],
  ["a sender with no address", { id: "abc" }, false],
  ["no sender", undefined, false],
])("%s", (_name, sender, expected) => {
  expect(isOwnPage(sender)).toBe(expected);
});
