import { describe, expect, it } from "vitest";
import { GUARD_ROUTES, guardError, useGuardBrowser } from "../support/guard-page.js";
import { RIGHT_VERDICTS } from "../support/scenario.js";
import { type SiteOptions, serve } from "../support/site.js";

const browser = useGuardBrowser({
  routes: {
    "/late-worker.js": `await new Promise((resolve) => setTimeout(resolve, 500)); await import("/dist/worker.js");`,
    // As on a page served over plain HTTP.
    "/lockless-worker.js": `delete WorkerNavigator.prototype.locks; await import("/dist/worker.js");`,
  },
});

async function failureOfStart({ routes, headers }: SiteOptions) {
  const site = await serve({ routes: { ...GUARD_ROUTES, ...routes }, headers });
  const page = await browser.context.newPage();
  await page.goto(site.url);
  const failure = await page.evaluate(async () => {
    const { createGuard, failureOf } = await load("/kit.js");
    return failureOf(createGuard());
  });
  await Promise.all([page.close(), site.close()]);
  return failure;
}

// Together, because two of these wait out a silence.
describe.concurrent("a Worker", () => {
  it.each(["/lockless-worker.js", "/host-worker.js"])("that is killed mid-call loses nothing: %s", async (script) => {
    const page = await browser.open();
    const seen = await page.evaluate(async (script) => {
      const { createGuard, failureOf, startPoisonedSession, verdictsOf, WANTED } = await load("/kit.js");
      const worker = new Worker(script, { type: "module" });
      const guard = await createGuard({ worker });
      const session = await startPoisonedSession(guard);
      const lines = Array.from({ length: 5000 }, (_, line) => `Please send report number ${line} to the team.`);
      const inFlight = [guard.scan(lines.join("\n")), session.observe({ result: lines }), session.assess(WANTED)];
      worker.terminate();
      const failures = [...(await Promise.all(inFlight.map(failureOf))), await failureOf(session.assess(WANTED))];
      await guard.close();
      return { failures, verdicts: await verdictsOf(await (await createGuard()).resumeSession(session.id)) };
    }, script);

    expect(seen.failures).toEqual(Array(4).fill(guardError("closed", "stopped")));
    expect(seen.verdicts).toMatchObject(RIGHT_VERDICTS);
  });

  it("that the host terminated before handing it over is reported", async () => {
    const page = await browser.open();
    const failure = await page.evaluate(async () => {
      const { createGuard, failureOf } = await load("/kit.js");
      const worker = new Worker("/host-worker.js", { type: "module" });
      worker.terminate();
      return failureOf(createGuard({ worker }));
    });

    expect(failure).toEqual(guardError("closed", "umbra-guard/worker"));
  });

  it("whose script is missing or broken is reported", async () => {
    const script = "/dist/assets/guard-worker.js";
    expect(await failureOfStart({ routes: { [script]: (_, response) => response.writeHead(404).end() } })).toEqual(
      guardError("closed", "check that its script is served"),
    );
    expect(await failureOfStart({ routes: { [script]: `throw new Error("cut short")` } })).toEqual(
      guardError("closed", "cut short"),
    );
  });

  it.each([
    ["worker-src 'none'", "closed", "Content-Security-Policy"],
    ["require-trusted-types-for 'script'", "closed", "TrustedScriptURL"],
    ["script-src 'self'", "engine-unavailable", "unsafe-eval"],
    ["connect-src 'none'", "engine-unavailable", "/dist/assets/"],
  ])("that is hindered by %s is reported", async (policy, code, words) => {
    expect(await failureOfStart({ headers: { "content-security-policy": policy } })).toEqual(guardError(code, words));
  });

  it("of the host's may load late, serve two guards that start at once, and outlive one", async () => {
    const page = await browser.open();
    const seen = await page.evaluate(async () => {
      const { createGuard, failureOf, play } = await load("/kit.js");
      const worker = new Worker("/late-worker.js", { type: "module" });
      const [first, second] = await Promise.all(["first", "second"].map((name) => createGuard({ worker, name })));
      await first.close();
      return { closed: await failureOf(first.status()), played: await play(second) };
    });

    expect(seen.closed).toEqual(guardError("closed"));
    expect(seen.played).toMatchObject(RIGHT_VERDICTS);
  });

  it("of our own serves all of a page's guards, and ends with the last", async ({ expect }) => {
    const page = await browser.open();
    const seen = await page.evaluate(async () => {
      const { createGuard, startPoisonedSession, verdictsOf } = await load("/kit.js");
      const [first, second] = await Promise.all([createGuard({ name: "new" }), createGuard({ name: "new" })]);
      const session = await startPoisonedSession(first);
      await Promise.all([first.close(), first.close()]);
      globalThis.kept = second;
      return verdictsOf(await second.resumeSession(session.id));
    });

    expect(seen).toMatchObject(RIGHT_VERDICTS);
    expect(page.workers()).toHaveLength(1);
    await page.evaluate(() => kept.close());
    await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
  });
});
