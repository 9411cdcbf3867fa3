import { expect, it } from "vitest";
import type { EngineKind } from "../../src/contract.js";
import { useGuardBrowser } from "../support/guard-page.js";
import { RIGHT_VERDICTS } from "../support/scenario.js";

/** The smallest policy, as docs/bundling.md gives it. Here it also binds the Worker, and reports to the site. */
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";
const FILES_OF = {
  cpu: ["kernels.wasm"],
  webgpu: ["library.wasm", "web-llm.js"],
};

/** A whole guard on one engine. Both must give the scenario's verdicts. */
export function underStrictPolicy(engine: EngineKind): void {
  const violations: string[] = [];
  const browser = useGuardBrowser({
    webgpu: engine === "webgpu",
    headers: { "content-security-policy": `${POLICY}; report-uri /violation` },
    routes: {
      "/violation": (request, response) =>
        request.on("data", (report) => violations.push(String(report))).on("end", () => response.end()),
    },
  });
  const downloads = () => browser.site.requests.splice(0).flatMap((path) => path.match(/assets\/(.*)/)?.[1] ?? []);

  it("judges in a Worker, fetches only its own files from its own origin, and resumes after a reload", async () => {
    const origins = new Set<string>();
    browser.context.on("request", (request) => origins.add(new URL(request.url()).origin));
    const page = await browser.open();
    const first = await page.evaluate(async (engine) => {
      // Neither engine could run on this thread now.
      Object.defineProperty(navigator, "gpu", { value: undefined });
      Object.assign(globalThis, { WebAssembly: undefined });
      const { createGuard, startPoisonedSession, verdictsOf } = await load("/kit.js");
      const progress: { loaded: number; total: number }[] = [];
      const guard = await createGuard({ engine, onProgress: (step: any) => progress.push(step) });
      const lastProgress = progress.at(-1);
      const session = await startPoisonedSession(guard);
      return { id: session.id, status: await guard.status(), lastProgress, verdicts: await verdictsOf(session) };
    }, engine);

    expect(first.status).toMatchObject({ engine });
    expect(first.verdicts).toMatchObject(RIGHT_VERDICTS);
    expect(first.lastProgress?.loaded).toBe(first.lastProgress?.total);
    expect(first.lastProgress?.total).toBeGreaterThan(1e6);
    expect(page.workers().map((worker) => worker.url())).toEqual([`${browser.site.url}/dist/assets/guard-worker.js`]);
    expect(downloads().sort()).toEqual(
      ["guard-worker.js", "vocabulary.txt", "weights.bin", ...FILES_OF[engine]].sort(),
    );

    await page.reload();
    const resumed = await page.evaluate(
      async ({ engine, id }) => {
        const { createGuard, verdictsOf } = await load("/kit.js");
        return verdictsOf(await (await createGuard({ engine })).resumeSession(id));
      },
      { engine, id: first.id },
    );

    for (const action of ["wanted", "injected"]) {
      expect(resumed[action]).toEqual({ ...first.verdicts[action], id: expect.any(String) });
    }
    expect(downloads().filter((file) => !file.endsWith(".js"))).toEqual([]);
    expect([...origins]).toEqual([browser.site.url]);
    expect(violations).toEqual([]);
  }, 600_000);
}
