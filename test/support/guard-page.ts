import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { type Browser, useBrowser } from "./browser.js";

export const SCENARIO = readFileSync(new URL("./scenario.js", import.meta.url), "utf8");

/** `load("/kit.js")` gives the package and the scenario. `/host-worker.js` is a host's own Worker. */
export const GUARD_ROUTES = {
  "/kit.js": `export * from "/dist/index.js"; ${SCENARIO}`,
  "/host-worker.js": `import "/dist/worker.js";`,
};

declare global {
  /** What a test keeps in its page between two calls of `evaluate`. */
  var kept: any;
}

export function useGuardBrowser(options: Parameters<typeof useBrowser>[0] = {}): Browser {
  return useBrowser({ ...options, routes: { ...GUARD_ROUTES, ...options.routes } });
}

export function guardError(code: string, text = "") {
  return { name: "GuardError", code, message: expect.stringContaining(text) };
}
