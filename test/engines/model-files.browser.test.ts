import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test } from "vitest";
import manifest from "../../model/shipped/manifest.json" with { type: "json" };
import { useBrowser } from "../support/browser.js";
import type { Route } from "../support/site.js";
import { openModelWorker } from "./model-worker.js";
import { INPUTS, largestGap, PYTORCH, TOLERANCE } from "./reference.js";

const browser = useBrowser();
const WEIGHTS_PATH = "/dist/assets/weights.bin";
const WEIGHTS_KEY = `https://umbra-guard.invalid/${manifest.files.weights.sha256}`;
const weights = readFileSync(new URL("../../model/shipped/weights.bin", import.meta.url));
const corrupt = Buffer.from(weights).fill(0, 1_000, 1_008);
const assetsRequested = () => browser.site.requests.filter((path) => path.startsWith("/dist/assets/"));

let tab: Awaited<ReturnType<typeof openModelWorker>>;
const cachedWeights = () =>
  tab.worker.evaluate(async (key) => (await (await caches.match(key))?.blob())?.size, WEIGHTS_KEY);

beforeEach(async () => {
  tab = await openModelWorker(browser);
  await tab.worker.evaluate(() => caches.delete("umbra-guard-model"));
  browser.site.requests.length = 0;
});
afterEach(async () => {
  delete browser.site.routes[WEIGHTS_PATH];
  await tab.close();
});

test("the CPU engine downloads only its own files, shows progress and agrees with PyTorch", async () => {
  expect(await tab.start("cpu")).toBe("cpu");
  expect(assetsRequested().join()).not.toMatch(/library|web-llm/);
  const steps = await tab.worker.evaluate(() => progress);
  expect(steps.map((step) => step.loaded)).toEqual(steps.map((step) => step.loaded).sort((a, b) => a - b));
  expect(new Set(steps.map((step) => step.total))).toEqual(new Set([steps.at(-1)?.loaded]));
  expect(steps.length).toBeGreaterThan(10);
  expect(largestGap(await tab.read(INPUTS), PYTORCH)).toBeLessThan(TOLERANCE.cpu);
});

test("a second visit needs no network, even if the files have moved", async () => {
  await tab.start("cpu");
  await tab.close();
  tab = await openModelWorker(browser);
  browser.site.requests.length = 0;
  await browser.context.setOffline(true);
  const engine = await tab.start("cpu", "/moved/");
  await browser.context.setOffline(false);
  expect(engine).toBe("cpu");
  expect(browser.site.requests.filter((path) => path.startsWith("/moved/"))).toEqual([]);
});

test.each<[string, Route, RegExp]>([
  ["missing", (_, response) => response.writeHead(404).end(), /is missing \(HTTP 404\)/],
  ["replaced by the app's own page", "<!doctype html>", /has 15 bytes where \d+ were expected/],
  ["cut short", weights.subarray(0, 1_000_000), /has 1000000 bytes where/],
  ["too long", Buffer.concat([weights, Buffer.of(0)]), /has more than/],
  ["corrupt", corrupt, /does not match its SHA-256 hash/],
  ["cut off on the way", (_, response) => response.write("start", () => response.destroy()), /could not be read/],
])("weights that are %s are named in the error, and not kept", async (_, route, message) => {
  browser.site.routes[WEIGHTS_PATH] = route;
  const outcome = await tab.start("cpu");
  expect(outcome).toMatch(/^engine-unavailable: .*weights\.bin/);
  expect(outcome).toMatch(message);
  expect(await cachedWeights()).toBeUndefined();
});

test("a bad copy in the HTTP cache is passed over once the server is mended", async () => {
  browser.site.routes[WEIGHTS_PATH] = (_, response) => response.setHeader("cache-control", "max-age=999").end("bad");
  expect(await tab.start("cpu")).toMatch(/^engine-unavailable/);
  delete browser.site.routes[WEIGHTS_PATH];
  expect(await tab.start("cpu")).toBe("cpu");
});

test("a cached copy that has rotted is replaced, and an earlier release's files are dropped", async () => {
  await tab.worker.evaluate(async (key) => {
    const cache = await caches.open("umbra-guard-model");
    await cache.put(key, new Response("rotten"));
    await cache.put("https://umbra-guard.invalid/old", new Response("old"));
  }, WEIGHTS_KEY);
  expect(await tab.start("cpu")).toBe("cpu");
  expect(await cachedWeights()).toBe(weights.length);
  expect(await tab.worker.evaluate(async () => !!(await caches.match("https://umbra-guard.invalid/old")))).toBe(false);
});

test("the model starts when the cache is over quota", async () => {
  await tab.worker.evaluate(() => {
    Cache.prototype.put = () => Promise.reject(new DOMException("Full", "QuotaExceededError"));
  });
  expect(await tab.start("cpu")).toBe("cpu");
});

test("on plain http, with no Cache API and no crypto.subtle, files are still checked", async () => {
  await tab.worker.evaluate(() => {
    Object.defineProperty(globalThis, "caches", { value: undefined });
    Object.defineProperty(crypto, "subtle", { value: undefined });
  });
  browser.site.routes[WEIGHTS_PATH] = corrupt;
  expect(await tab.start("cpu")).toMatch(/SHA-256/);
  delete browser.site.routes[WEIGHTS_PATH];
  expect(await tab.start("cpu")).toBe("cpu");
});

test("two tabs that start at once both get a model", async () => {
  const other = await openModelWorker(browser);
  expect(await Promise.all([tab.start("cpu"), other.start("cpu")])).toEqual(["cpu", "cpu"]);
  await other.close();
});
