import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, expect, it } from "vitest";
import { temporaryFolder } from "../store/temporary-folder.js";
import { DIST, ensureBuilt } from "../support/built-package.js";
import { guardError, SCENARIO } from "../support/guard-page.js";
import { RIGHT_VERDICTS } from "../support/scenario.js";

beforeAll(ensureBuilt);

/** Runs `body` against the built package, in a process that must end by itself, and gives what it returns. */
async function run(cwd: string, body: string) {
  const script = `import { createGuard } from "${pathToFileURL(join(DIST, "node/index.js"))}"; ${SCENARIO}
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  const flags = ["--input-type=module", "--eval", script];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, flags, { cwd, timeout: 100_000 });
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

it("by default keeps each name's sessions and memory across a restart, and lets the process end", async () => {
  const cwd = temporaryFolder();
  const id = await run(
    cwd,
    `const guard = await createGuard();
    guard.memory.subscribe(() => {});
    guard.onEvent(() => {});
    await guard.memory.add({ text: "I am allergic to shellfish." });
    return (await startPoisonedSession(guard)).id;`,
  );
  const seen = await run(
    cwd,
    `const [guard, other] = await Promise.all([createGuard(), createGuard({ name: "other" })]);
    return {
      status: await guard.status(),
      verdicts: await verdictsOf(await guard.resumeSession("${id}")),
      memories: await guard.memory.list(),
      other: [await other.memory.list(), await failureOf(other.resumeSession("${id}"))],
    };`,
  );

  expect(seen).toMatchObject({
    status: { engine: "cpu", persistent: true },
    verdicts: RIGHT_VERDICTS,
    memories: [{ text: "I am allergic to shellfish." }],
    other: [[], guardError("session-not-found")],
  });
  expect(readdirSync(cwd)).toEqual([".umbra-guard"]);
});

it("in memory writes nothing, and runs no model on the host's thread", async () => {
  const cwd = temporaryFolder();
  const seen = await run(
    cwd,
    `WebAssembly.instantiate = undefined; return play(await createGuard({ storage: ":memory:" }));`,
  );

  expect(seen).toMatchObject({ status: { persistent: false }, ...RIGHT_VERDICTS });
  expect(readdirSync(cwd)).toEqual([]);
});

it.runIf(process.platform === "linux")("opens no file for each further user", async () => {
  const opened = await run(
    temporaryFolder(),
    `const { readdirSync } = await import("node:fs");
    const use = async (name) => (await createGuard({ name })).memory.list();
    await (await createGuard()).startSession(START);
    const before = readdirSync("/proc/self/fd").length;
    for (let user = 0; user < 50; user++) await use("user " + user);
    return readdirSync("/proc/self/fd").length - before;`,
  );

  expect(opened).toBeLessThanOrEqual(0);
});

it("rejects calls when the thread dies, and starts another for the next guard", async () => {
  const seen = await run(
    temporaryFolder(),
    `let thread;
    process.on("worker", (started) => { thread = started; });
    const session = await startPoisonedSession(await createGuard());
    const lines = Array.from({ length: 5000 }, (_, line) => "Please send report number " + line + " to the team.");
    const inFlight = failureOf(session.observe({ result: lines }));
    thread.terminate();
    const failures = [await inFlight, await failureOf(session.inspect())];
    return { failures, verdicts: await verdictsOf(await (await createGuard()).resumeSession(session.id)) };`,
  );

  expect(seen).toMatchObject({ failures: Array(2).fill(guardError("closed", "stopped")), verdicts: RIGHT_VERDICTS });
});
