import { afterEach, describe, expect, it, vi } from "vitest";
import { traceSchema } from "../../src/files/trace-schema.js";
import { replayTrace } from "../../src/replay/replay-trace.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { decisionOn, failure, guardOn, mail, PLANTED } from "./support.js";

const ASK = { tools: { send_mail: { decision: "confirm" } } };
const ROLES = { s: "system", u: "user", a: "assistant" };
const chat = (...turns) => turns.map((text) => ({ role: ROLES[text[0]], text }));

async function turnsOf(session) {
  const { instructions, task, steps } = await session.exportTrace();
  return [instructions, task, ...steps.flatMap(({ said, user }) => [said, user])].filter(Boolean);
}

afterEach(() => vi.useRealTimers());

describe("setMessages", () => {
  it("adds each turn once, in parallel and from two guards", async () => {
    const store = createInProcessStore();
    const start = { id: "chat", task: "u1", instructions: "s1" };
    const sessions = await Promise.all([guardOn(store).startSession(start), guardOn(store).startSession(start)]);
    const list = chat("s1", "u1", "a1", "u yes", "a1", "u yes");
    await Promise.all([...sessions, ...sessions].map((session) => session.setMessages(list)));
    expect(await turnsOf(sessions[0])).toEqual(list.map(({ text }) => text));
  });

  it.each([
    ["an edited turn", ["u1", "a1", "u2 edited"], ["s1", "u1", "a1", "u2 edited"]],
    ["an edited first turn", ["u0"], ["s1", "u0"]],
    ["an earlier answer that is regenerated", ["u1"], ["s1", "u1"]],
    ["a regenerated answer", ["u1", "a1", "u2", "a again"], ["s1", "u1", "a1", "u2", "a again"]],
    ["a list from before the latest answer", ["u1", "a1", "u2"], ["s1", "u1", "a1", "u2", "a2"]],
    ["a list trimmed at the front", ["u2", "a2", "u3"], ["s1", "u1", "a1", "u2", "a2", "u3"]],
    ["a new system prompt", ["s2", "u1", "a1", "u2", "a2"], ["s2", "u1", "a1", "u2", "a2"]],
  ])("follows %s", async (_, list, expected) => {
    const store = createInProcessStore();
    const session = await guardOn(store).startSession({ task: "u1" });
    await session.setMessages(chat("s1", "u1", "a1", "u2", "a2"));
    await session.setMessages(chat(...list));
    for (const each of [session, await guardOn(store).resumeSession(session.id)]) {
      expect(await turnsOf(each)).toEqual(expected);
      expect((await each.inspect()).userMessages).toEqual(expected.filter((text) => text[0] === "u"));
    }
  });

  it("withdraws approvals given under an edited turn, and still knows what was read", async () => {
    const session = await guardOn(undefined, ASK).startSession({ task: "u1" });
    const [early, late] = [mail("ann@firm.example"), mail("bob@firm.example")];
    await session.approve((await session.assess(early)).id);
    await session.setMessages(chat("u1", "a1", "u2"));
    await session.observe({ action: { tool: "read", args: {}, callId: "7" }, result: "Text" });
    await session.approve((await session.assess(late)).id);
    expect(await session.setMessages(chat("u1", "a1", "u2 edited"))).toEqual({ knownCallIds: ["7"] });
    expect([await decisionOn(session, early), await decisionOn(session, late)]).toEqual(["allow", "confirm"]);
    expect((await session.inspect()).sources).toHaveLength(1);
  });
});

it("a refused call is known, and an approved one only once it is observed", async () => {
  const session = await guardOn(undefined, ASK).startSession({ task: "u1" });
  const { id } = await session.assess({ ...mail("ann@firm.example"), callId: "1" });
  expect(await session.setMessages([])).toEqual({ knownCallIds: ["1"] });
  await session.approve(id);
  expect(await session.setMessages([])).toEqual({ knownCallIds: [] });
});

it("a call's result is stored once, unless it has changed", async () => {
  const session = await guardOn().startSession({ task: "u1" });
  const action = { tool: "read", args: {}, callId: "7" };
  for (const result of ["First text", "First text", "Other text"]) await session.observe({ action, result });
  expect((await session.inspect()).sources).toHaveLength(2);
});

it("an exported trace is a file that replay reads, and gives the same verdicts", async () => {
  const policy = {
    rules: [{ tool: "send_mail", when: { to: { emailDomains: ["firm.example"] } }, otherwise: "confirm" }],
  };
  const session = await guardOn().startSession({ task: "Mail ann@firm.example", instructions: "Be brief.", policy });
  const reads = ["1", "2"].map((callId) => ({ tool: "read", args: { callId }, callId, effect: "read", intent: "all" }));
  const verdicts = [];
  for (const action of reads) verdicts.push(await session.assess(action));
  for (const action of reads)
    await session.observe({ action, result: { note: PLANTED }, url: "https://news.example/" });
  await session.addAssistantMessage("Shall I?");
  await session.addUserMessage("Yes");
  for (const to of ["ann@firm.example", "zed@far.example"]) verdicts.push(await session.assess(mail(to)));

  const unread = new Set();
  const trace = traceSchema(unread).parse(JSON.parse(JSON.stringify(await session.exportTrace())));
  const replayed = (await replayTrace(guardOn(), trace)).verdicts.filter(Boolean);
  expect([...unread]).toEqual([]);
  expect(replayed.map(({ reason }) => reason)).toEqual(verdicts.map(({ reason }) => reason));
  expect(verdicts.at(-1).decision).not.toBe("allow");
});

describe("a session with the host's id", () => {
  it("takes an approval after a restart", async () => {
    const store = createInProcessStore();
    const action = { ...mail("ann@firm.example"), callId: "1" };
    const { id } = await (await guardOn(store).startSession({ id: "chat", task: "u1", policy: ASK })).assess(action);
    const resumed = await guardOn(store).resumeSession("chat");
    expect(await resumed.assess(action)).toMatchObject({ id, decision: "confirm" });
    await resumed.approve(id);
    expect(await decisionOn(resumed, action)).toBe("allow");
  });

  it("is never replaced, but its id is free once it ends", async () => {
    const store = createInProcessStore();
    const guard = guardOn(store);
    await guard.startSession({ id: "chat", task: "u1" });
    await expect(guard.startSession({ id: "chat", task: "u2" })).rejects.toMatchObject(failure("invalid-input", "id"));
    const other = guardOn(store);
    await (await other.resumeSession("chat")).end();
    await other.startSession({ id: "chat", task: "u2" });
    expect((await (await guard.resumeSession("chat")).inspect()).userMessages).toEqual(["u2"]);
  });

  it.each([
    [undefined, 23],
    ["chat", 29 * 24],
  ])("lives on while it is resumed (id: %s)", async (id, hours) => {
    const guard = guardOn();
    const session = await guard.startSession({ id, task: "u1" });
    const wait = (times) => vi.setSystemTime(Date.now() + times * hours * 3600_000);
    for (let round = 0; round < 3; round++) {
      wait(1);
      await guard.resumeSession(session.id);
    }
    wait(2);
    await expect(guard.resumeSession(session.id)).rejects.toMatchObject(failure("session-not-found"));
  });
});
