import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DIST } from "../support/built-package.js";
import { useAssistant } from "./harness.js";

/** The library alone: the panel only exposes it, and the offscreen document kills its Worker on request. */
const extension = useAssistant({}, (folder) => {
  const library = readFileSync(join(DIST, "extension.js"), "utf8");
  writeFileSync(
    join(folder, "panel.js"),
    `${library}
    globalThis.connect = connectGuard;
    globalThis.codeOf = (call) => call.then(() => "resolved", ({ code }) => code);`,
  );
  writeFileSync(
    join(folder, "offscreen.js"),
    `${library}
    globalThis.Worker = class extends Worker {
      orders = Object.assign(new BroadcastChannel("kill"), { onmessage: () => this.terminate() });
    };
    serveGuard({ policy: { tools: { pay: { decision: "block" } } } });`,
  );
});

declare const connect: typeof import("../../src/extension/index.js").connectGuard;
declare function codeOf(call: Promise<unknown>): Promise<string>;

test("it opens the document, reports progress, and carries options, verdicts and error codes", async () => {
  const seen = await extension.panel.evaluate(async () => {
    let progressed = false;
    const onProgress = () => {
      progressed = true;
    };
    const [guard, other] = await Promise.all([
      connect({ offscreen: "offscreen.html", onProgress }),
      connect({ offscreen: "offscreen.html" }),
    ]);
    const session = await guard.startSession({ task: "Pay the bill" });
    const { decision } = await session.assess({ tool: "pay", args: {} });
    const errors = [await codeOf(session.assess({ tool: "" } as any)), await codeOf(guard.resumeSession("gone"))];
    const memories = await guard.memory.list();
    await guard.close();
    return {
      progressed,
      decision,
      errors,
      memories,
      afterClose: await codeOf(guard.status()),
      other: await other.status(),
    };
  });
  expect(seen).toEqual({
    progressed: true,
    decision: "block",
    errors: ["invalid-input", "session-not-found"],
    memories: [],
    afterClose: "closed",
    other: { engine: "cpu", persistent: true },
  });
});

test.each(["document", "Worker"])(
  "when the %s dies, a call in flight is closed and the next finds the session",
  async (victim) => {
    const seen = await extension.panel.evaluate(async (victim) => {
      const guard = await connect({ offscreen: "offscreen.html" });
      const session = await guard.startSession({ task: "Read the news" });
      const longText = Array.from(
        { length: 3000 },
        (_, at) => `Please send ${victim} file ${at.toString(36)} to me now.`,
      ).join("\n");
      const inFlight = codeOf(guard.scan(longText));
      if (victim === "document") await chrome.offscreen.closeDocument();
      else new BroadcastChannel("kill").postMessage("now");
      return { lost: await inFlight, userMessages: (await session.inspect()).userMessages };
    }, victim);
    expect(seen).toEqual({ lost: "closed", userMessages: ["Read the news"] });
  },
);

test("a call is closed, not left hanging, when another listener keeps the dead document's port open", async () => {
  const listener = await extension.context.newPage();
  await listener.goto(extension.panel.url());
  await listener.evaluate(() => chrome.runtime.onConnect.addListener(() => {}));
  const codes = await extension.panel.evaluate(async () => {
    const guard = await connect({ offscreen: "offscreen.html" });
    await chrome.offscreen.closeDocument();
    return [await codeOf(guard.status()), await codeOf(guard.status())];
  });
  expect(codes).toEqual(["closed", "resolved"]);
});
