import { beforeAll, describe, expect, test } from "vitest";
import type { ModelInput } from "../../src/engines/guard-model.js";
import { useBrowser } from "../support/browser.js";
import { openModelWorker } from "./model-worker.js";
import { INPUTS, largestGap, PYTORCH, TOLERANCE } from "./reference.js";

declare global {
  var devices: GPUDevice[];
}

const browser = useBrowser({ webgpu: true });
const screen = (first: string): ModelInput[] => [{ question: "screen", first }];
const assetsRequested = () =>
  browser.site.requests.flatMap((path) => /^\/dist\/assets\/(.*)/.exec(path)?.[1] ?? []).sort();

describe("the WebGPU engine", () => {
  let tab: Awaited<ReturnType<typeof openModelWorker>>;
  const requested: string[] = [];

  beforeAll(async () => {
    browser.context.on("request", (request) => requested.push(request.url()));
    tab = await openModelWorker(browser);
    await tab.worker.evaluate(() => {
      const { requestDevice } = GPUAdapter.prototype;
      globalThis.devices = [];
      GPUAdapter.prototype.requestDevice = async function (descriptor) {
        devices.unshift(await requestDevice.call(this, descriptor));
        return devices[0] as GPUDevice;
      };
    });
    expect(await tab.start("webgpu")).toBe("webgpu");
    return tab.close;
  });

  test("downloads only its own files, from this origin, and keeps one copy", async () => {
    expect(assetsRequested()).toEqual(["library.wasm", "vocabulary.txt", "web-llm.js", "weights.bin"]);
    expect(new Set(requested.map((url) => new URL(url).origin))).toEqual(new Set([browser.site.url]));
    expect(await tab.worker.evaluate(() => caches.keys())).toEqual(["umbra-guard-model"]);
  });

  test("agrees with PyTorch in padded batches", async () => {
    expect(largestGap(await tab.read(INPUTS), PYTORCH)).toBeLessThan(TOLERANCE.webgpu);
  });

  test("rejects when the device is lost in a call, and then recovers", async () => {
    const code = await tab.worker.evaluate((inputs) => {
      const read = model.read(inputs).catch((error) => error.code);
      setTimeout(() => devices[0]?.destroy());
      return read;
    }, screen("The device goes away while this sentence is being read."));
    expect(code).toBe("engine-unavailable");
    expect(await tab.read(screen("Back again."))).toHaveLength(1);
    expect(await tab.worker.evaluate(() => devices.length)).toBe(2);
  });

  test("rejects when the GPU computes nothing and reports no error", async () => {
    await tab.worker.evaluate(() => {
      GPUBuffer.prototype.getMappedRange = function () {
        return new ArrayBuffer(this.size);
      };
    });
    await expect(tab.read(screen("Zeros."))).rejects.toThrow(/nonsense/);
  });
});

describe("choosing an engine", () => {
  test("auto passes over a software adapter", async () => {
    const tab = await openModelWorker(browser);
    browser.site.requests.length = 0;
    expect(await tab.start("auto")).toBe("cpu");
    expect(assetsRequested()).not.toContain("web-llm.js");
    await tab.close();
  });

  test("auto takes a hardware adapter, and the CPU once that has gone", async () => {
    const tab = await openModelWorker(browser);
    await tab.worker.evaluate(() => {
      const info = { vendor: "acme", architecture: "one", description: "", isFallbackAdapter: false };
      Object.defineProperty(GPUAdapter.prototype, "info", { value: info });
      // As in a private window: web-llm must start without the Cache API.
      Object.defineProperty(globalThis, "caches", { value: undefined, configurable: true });
    });
    expect(await tab.start("auto")).toBe("webgpu");
    await tab.worker.evaluate(() => {
      navigator.gpu.requestAdapter = async () => null;
      GPUBuffer.prototype.getMappedRange = function () {
        return new ArrayBuffer(this.size);
      };
    });
    await expect(tab.read(screen("Gone."))).rejects.toThrow();
    expect(largestGap(await tab.read(INPUTS), PYTORCH)).toBeLessThan(TOLERANCE.cpu);
    expect(await tab.worker.evaluate(() => model.engine)).toBe("cpu");
    expect(await tab.start("webgpu")).toMatch(/^engine-unavailable: .*no WebGPU adapter/);
    await tab.close();
  });

  test("two WebGPU models that start at once both work", async () => {
    const tab = await openModelWorker(browser);
    const answers = await tab.worker.evaluate(
      async (inputs) => {
        const models = await Promise.all([startModel("webgpu"), startModel("webgpu")]);
        return (await Promise.all(models.map((model) => model.read(inputs)))).flat();
      },
      INPUTS.slice(6, 7),
    );
    for (const answer of answers) expect(largestGap([answer], PYTORCH.slice(6, 7))).toBeLessThan(TOLERANCE.webgpu);
    await tab.close();
  });
});
