import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useAssistant } from "./harness.js";

/** `auto` passes a software adapter over, so the engine is named. */
function askForWebGpu(folder: string) {
  const script = join(folder, "offscreen.js");
  writeFileSync(script, readFileSync(script, "utf8").replace("serveGuard();", 'serveGuard({ engine: "webgpu" });'));
}

const assistant = useAssistant({}, askForWebGpu, true);

test("the extension's guard runs on WebGPU, through the packaged web-llm", { timeout: 600_000 }, async () => {
  await assistant.panel.getByText(/Guard (on|unavailable)/).waitFor({ timeout: 500_000 });
  expect(await assistant.panel.locator("#guard-status, #problem").allTextContents()).toEqual(["Guard on · GPU", ""]);
});
