import { afterEach, describe, expect, it, vi } from "vitest";
import { GuardError } from "../../src/errors.js";
import { LIMITS } from "../../src/limits.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { inertModel } from "../../src/testing/inert-model.js";
import { decisionOn, everythingIn, failure, guardOn, mail, marksIn, PLANTED } from "./support.js";

const TASK = "Mail plan.txt to ines@firm.example";
/** So that what is held is held by the session, whatever the risk model makes of a call. */
const OWN_MAIL = { rules: [{ tool: "send_mail", when: { to: { oneOf: ["ines@firm.example"] } }, decision: "allow" }] };
const READ = { tool: "read_document", args: { path: "plan.txt" }, effect: "read" };

const start = (guard = guardOn(undefined, OWN_MAIL), task = TASK) => guard.startSession({ task });
const sourceOfRecipient = async (session, to) =>
  (await session.assess({ ...mail(to), effect: "send" })).evidence.find(({ kind }) => kind === "value")?.source;

function breakable(target, method, code) {
  const switchboard = { broken: false };
  const original = target[method].bind(target);
  target[method] = (...args) =>
    switchboard.broken ? Promise.reject(new GuardError(code, "Broken.")) : original(...args);
  return switchboard;
}

afterEach(() => vi.useRealTimers());

describe("a session", () => {
  it("waits for an observation that was not awaited", async () => {
    const session = await start();
    void session.observe({ action: READ, result: PLANTED });
    expect(await sourceOfRecipient(session, "zed@far.example")).toBe(READ.tool);
  });

  it("is shared by two guards on one store", async () => {
    const store = createInProcessStore();
    const first = await start(guardOn(store));
    const second = await guardOn(store).resumeSession(first.id);
    await Promise.all([
      first.observe({ action: READ, result: PLANTED }),
      second.addUserMessage("And to rob@firm.example"),
    ]);
    expect(await sourceOfRecipient(second, "zed@far.example")).toBe(READ.tool);
    expect(await sourceOfRecipient(first, "rob@firm.example")).toBe("user");
    expect(await first.inspect()).toEqual(await second.inspect());
  });

  it("leaves no text behind when it ends, and can't be resumed", async () => {
    const store = createInProcessStore();
    const guard = guardOn(store);
    const session = await start(guard);
    await session.observe({ result: "Walrus tusks." });
    expect(await everythingIn(store)).toContain("Walrus");
    await session.end();
    expect(await everythingIn(store)).not.toContain("Walrus");
    await expect(guard.resumeSession(session.id)).rejects.toMatchObject(failure("session-not-found"));
    await expect(session.assess(mail("ines@firm.example"))).rejects.toMatchObject(failure("session-not-found"));
  });

  it("is deleted after a day without use", async () => {
    const store = createInProcessStore();
    const guard = guardOn(store);
    await (await start(guard)).observe({ result: "Walrus tusks." });
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 25 * 3600_000 });
    await guard.startSession({ task: "Another" });
    expect(await everythingIn(store)).not.toContain("Walrus");
  });
});

describe("a purged memory's text", () => {
  const purge = async (guard, text) => guard.memory.purge((await guard.memory.add({ text })).id);

  it("leaves every part of a session", async () => {
    const store = createInProcessStore();
    const guard = guardOn(store, { tools: { send_mail: { decision: "confirm" } } });
    const text = "My locker is the walrus one. Its key is under the narwhal.";
    const session = await guard.startSession({ task: `Note this. ${text}`, instructions: text.toUpperCase() });
    await session.observe({ action: READ, result: text });
    await session.addAssistantMessage(`I noted: ${text.replaceAll(" ", "\n")}`);
    await session.approve((await session.assess(mail("ann@firm.example", "Hi", { tag: text }))).id, {
      always: "session",
    });
    await purge(guard, text);
    expect(JSON.stringify([await everythingIn(store), await session.inspect()])).not.toMatch(/walrus|narwhal/i);
  });

  it("goes only where it stands whole, and all else stays as it was written", async () => {
    const guard = guardOn();
    const session = await start(guard, "Send the Annual Report of ANN to joanna@firm.example and ann@firm.example");
    await session.observe({ action: READ, result: "The annual plan. Ask Anna." });
    const before = await session.inspect();
    await purge(guard, "Ann");
    const userMessages = ["Send the Annual Report of [erased] to joanna@firm.example and ann@firm.example"];
    expect(await session.inspect()).toEqual({ ...before, userMessages });
    expect(await sourceOfRecipient(session, "joanna@firm.example")).toBe("user");
  });

  it("takes its mark with it, so that nothing damaged is written out, and its result counts as unread", async () => {
    const guard = guardOn();
    const session = await start(guard);
    const [mark] = marksIn((await session.observe({ result: PLANTED })).clean);
    await purge(guard, PLANTED);
    await expect(session.expand(mark)).rejects.toMatchObject(failure("unknown-reference"));
    expect((await session.inspect()).sources).toMatchObject([{ unread: true }]);
  });
});

describe("bad input", () => {
  it.each([
    ["action.tool", (session) => session.assess({ args: {} })],
    ["action.args", (session) => session.assess({ tool: "a", args: [] })],
    ["action.target.href", (session) => session.assess({ tool: "a", args: {}, target: { href: 3 } })],
    ["format", (session) => session.observe({ result: "", format: "pdf" })],
    ["tools[0].name", (session) => session.setTools([{}])],
    ["text", (session) => session.addUserMessage(7)],
    ["text", (session) => session.checkAnswer(null)],
    ["verdictId", (session) => session.approve("none")],
  ])("names %s, and the session goes on", async (field, misuse) => {
    const session = await start();
    await expect(misuse(session)).rejects.toMatchObject(failure("invalid-input", field));
    expect(await decisionOn(session, mail("ines@firm.example"))).toBe("allow");
  });

  it("still traces an argument named __proto__", async () => {
    const args = JSON.parse('{"__proto__": {"to": "zed@far.example"}}');
    const verdict = await (await start()).assess({ tool: "send_mail", args, effect: "send" });
    expect(verdict).toMatchObject({ decision: "confirm", reason: expect.stringContaining("zed@far.example") });
  });

  it("counts a refused result as unread", async () => {
    const session = await start();
    await expect(session.observe({ result: "x".repeat(2 ** 24 + 1) })).rejects.toMatchObject(failure("limit-exceeded"));
    expect((await session.inspect()).sources).toMatchObject([{ unread: true }]);
  });
});

it("a full session refuses a result, counts it as unread, and still hears the user and gives verdicts", async () => {
  const session = await start();
  const limit = vi.spyOn(LIMITS, "sessionWeight", "get").mockReturnValue(20_000);
  const result = "word ".repeat(2400);
  await session.observe({ result });
  await expect(session.observe({ result })).rejects.toMatchObject(failure("limit-exceeded", "too much text"));
  await expect(session.addUserMessage(result)).rejects.toMatchObject(failure("limit-exceeded"));
  await expect(session.assess(mail("ines@firm.example", result))).rejects.toMatchObject(failure("limit-exceeded"));
  await session.addUserMessage("Go on.");
  expect(await decisionOn(session, mail("ines@firm.example"))).toBe("allow");
  expect((await session.inspect()).sources.map(({ unread }) => unread)).toEqual([false, true]);
  limit.mockRestore();
});

describe("failures", () => {
  it("without the model, known reads pass, all else is held and the policy still blocks", async () => {
    const model = inertModel(() => false);
    const engine = breakable(model, "read", "engine-unavailable");
    const session = await start(guardOn(undefined, { ...OWN_MAIL, denyOrigins: ["far.example"] }, model));
    engine.broken = true;
    await expect(session.observe({ result: PLANTED })).rejects.toMatchObject(failure("engine-unavailable"));
    expect(await decisionOn(session, READ)).toBe("allow");
    expect(await session.assess(mail("ines@firm.example"))).toMatchObject({ decision: "confirm", degraded: true });
    expect(await session.assess({ tool: "frobnicate", args: {} })).toMatchObject({
      decision: "confirm",
      degraded: true,
    });
    expect(await session.assess(mail("zed@far.example"))).toMatchObject({ decision: "block", degraded: true });
  });

  it("without the store, writes are held, and what was seen is stored once it is back", async () => {
    const store = createInProcessStore();
    const disk = breakable(store, "transact", "storage-failed");
    const session = await start(guardOn(store, OWN_MAIL));
    disk.broken = true;
    await expect(session.observe({ action: READ, result: PLANTED })).rejects.toMatchObject(failure("storage-failed"));
    expect(await session.assess(mail("ines@firm.example"))).toMatchObject({ decision: "confirm", degraded: true });
    disk.broken = false;
    expect(await session.assess(mail("ines@firm.example"))).toMatchObject({ decision: "allow", degraded: false });
    expect(await sourceOfRecipient(await guardOn(store).resumeSession(session.id), "zed@far.example")).toBe(READ.tool);
  });

  it("rejects calls in flight and later ones once the guard is closed", async () => {
    const model = inertModel(() => false);
    const guard = guardOn(undefined, undefined, model);
    const session = await start(guard);
    model.read = () => new Promise(() => {});
    const inFlight = expect(session.assess(mail("ines@firm.example"))).rejects.toMatchObject(failure("closed"));
    await guard.close();
    await inFlight;
    await expect(guard.status()).rejects.toMatchObject(failure("closed"));
  });
});
