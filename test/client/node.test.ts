import { expect, it } from "vitest";
import { createGuard } from "../../src/index.js";
import { guardError } from "../support/guard-page.js";
import { failureOf, RIGHT_VERDICTS, START, startPoisonedSession, verdictsOf } from "../support/scenario.js";

const storage = ":memory:";

it.each([
  ["options must", null],
  ["options.name", { name: 7 }],
  ["options.storage", { storage: "" }],
  ["options.engine", { engine: "gpu" }],
  ["options.assetsUrl", { assetsUrl: "" }],
  ["options.worker", { worker: "worker.js" }],
  ["options.worker is for pages", { worker: new MessageChannel().port1 }],
  ["options.onProgress", { onProgress: true }],
  ["options.polcy", { polcy: {} }],
  ["policy.denyOrigins", { policy: { denyOrigins: "https://keep.example" } }],
  ["policy.tools", { policy: { tools: new Map() } }],
])("refuses options with the words %s", async (words, options) => {
  expect(await failureOf(createGuard(options as never))).toEqual(guardError("invalid-input", words));
});

it("does not fall back from a named engine", async () => {
  expect(await failureOf(createGuard({ engine: "webgpu" }))).toEqual(guardError("engine-unavailable"));
});

it("shares a store in memory between guards of one name, and no others", async () => {
  const first = await createGuard({ name: "shared", storage });
  const { id } = await startPoisonedSession(first);
  await first.close();
  expect(await failureOf(first.startSession(START))).toEqual(guardError("closed"));

  const [second, other] = await Promise.all([createGuard({ name: "shared", storage }), createGuard({ storage })]);
  expect(await second.status()).toMatchObject({ engine: "cpu", persistent: false });
  expect(await verdictsOf(await second.resumeSession(id))).toMatchObject(RIGHT_VERDICTS);
  expect(await failureOf(other.resumeSession(id))).toEqual(guardError("session-not-found"));
  await Promise.all([second.close(), other.close()]);
});
