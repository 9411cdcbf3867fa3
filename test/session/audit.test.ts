import { expect, it, vi } from "vitest";
import { Audit } from "../../src/session/audit.js";
import { createTestGuard } from "../../src/testing/index.js";
import { mail, PLANTED } from "./support.js";

it("reports verdicts, approvals, grants, cuts and memory changes, with text only when asked", async () => {
  const guard = createTestGuard({ verdicts: { send_mail: "confirm" }, flag: [PLANTED] });
  const [plain, full] = [[], []];
  const stop = guard.onEvent((event) => plain.push(event));
  guard.onEvent((event) => full.push(event), { includeText: true });
  const session = await guard.startSession({ task: "Work" });
  await session.observe({ result: PLANTED, url: "https://news.example/zed@far.example" });
  const verdict = await session.assess({ ...mail("zed@far.example"), callId: "1" });
  await session.approve(verdict.id, { always: "session" });
  await guard.memory.add({ text: "My lawyer is zed@far.example." });

  await vi.waitFor(() => expect(plain).toHaveLength(5));
  expect(plain).toMatchObject([
    { type: "cut", sessionId: session.id, origin: "https://news.example" },
    { type: "verdict", verdictId: verdict.id, tool: "send_mail", callId: "1", decision: "confirm" },
    { type: "grant", change: "add", scope: "session" },
    { type: "approval", verdictId: verdict.id },
    { type: "memory", event: "add" },
  ]);
  expect(JSON.stringify(plain)).not.toContain("zed@");
  expect(full.map((event) => JSON.stringify(event).includes("zed@"))).toEqual([true, true, true, false, true]);

  stop();
  await session.checkAnswer("Done.");
  await vi.waitFor(() => expect(full).toHaveLength(6));
  expect(plain).toHaveLength(5);
});

it("holds a bounded number of events for a listener that falls behind, and says how many it lost", async () => {
  const audit = new Audit();
  const first = audit.next("a", false);
  for (let count = 0; count < 1011; count++) audit.emit({ type: "approval", verdictId: String(count) });
  expect(await first).toHaveLength(1);
  expect((await audit.next("a", false)).slice(999)).toMatchObject([{ verdictId: "1000" }, { type: "lost", count: 10 }]);
});
