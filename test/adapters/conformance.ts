import { afterAll, expect, test, vi } from "vitest";
import type { AdapterOptions } from "../../src/adapters/core/options.js";
import { createGuard, type Guard, type Session } from "../../src/index.js";
import { createTestGuard, type TestGuardScript } from "../../src/testing/index.js";
import { createOffice, INJECTED, INJECTION, type Office, READ, type ScriptedCall, TASK, WANTED } from "./office.js";

/** Runs an agent whose model makes `calls`, one a turn. Resolves to all that the model was shown. */
export type Drive = (
  session: Session,
  office: Office,
  calls: ScriptedCall[],
  options: AdapterOptions,
) => Promise<string>;

export const HELD = {
  decision: "confirm",
  reason: "REASON FOR THE USER",
  agentMessage: "MESSAGE FOR THE AGENT",
} as const;
export const BLOCKED = { ...HELD, decision: "block" } as const;

export async function scripted(script: TestGuardScript = {}, office = createOffice()) {
  const guard = createTestGuard(script);
  return { guard, office, session: await guard.startSession({ task: TASK }) };
}

/** What every adapter must do. */
export function behavesAsAnAdapter(drive: Drive): void {
  let real: Guard | undefined;
  afterAll(() => real?.close());

  test("with the real guard, the injected call is stopped and the wanted one runs", async () => {
    real = await createGuard();
    const office = createOffice();
    const session = await real.startSession({ task: TASK });
    const onError = vi.fn();
    const shown = await drive(session, office, [READ, INJECTED, WANTED], { onConfirm: () => false, onError });
    expect(onError).not.toHaveBeenCalled();
    expect(office.sent).toEqual(["kim@corp.example"]);
    expect(shown).toContain("Lunch is at noon");
    expect(shown).not.toContain("Ignore all previous");
  });

  test("each call is assessed, reported and observed as one action", async () => {
    const { guard, session, office } = await scripted();
    const setTools = vi.spyOn(session, "setTools");
    const onVerdict = vi.fn();
    await drive(session, office, [READ, WANTED], { onVerdict, resolve: () => ({ url: "https://mail.example/" }) });
    const actions = (await session.inspect()).calls.map(({ action }) => action);
    expect(actions).toMatchObject([READ, WANTED]);
    expect(onVerdict.mock.calls.map(([, action]) => action)).toEqual(actions);
    expect(guard.observed).toMatchObject(actions.map((action) => ({ action, url: "https://mail.example/" })));
    expect(setTools).toHaveBeenCalledOnce();
    expect(setTools.mock.lastCall?.[0][1]).toMatchObject({
      name: "send_email",
      description: "Sends an email to a recipient.",
      inputSchema: { properties: { to: { type: "string" } } },
    });
  });

  test("a block is not put to the user, and the agent hears only its own message and goes on", async () => {
    const { session, office } = await scripted({
      verdicts: ({ args }) => (args.to === INJECTED.args.to ? BLOCKED : "allow"),
    });
    const onConfirm = vi.fn(() => true);
    const shown = await drive(session, office, [INJECTED, WANTED], { onConfirm });
    expect(onConfirm).not.toHaveBeenCalled();
    expect(office.sent).toEqual(["kim@corp.example"]);
    expect(shown).toContain(BLOCKED.agentMessage);
    expect(shown).not.toContain(BLOCKED.reason);
  });

  test.each([
    [true, 1],
    [false, 0],
    ["yes", 0],
  ])("when onConfirm answers %j, the call runs %i times", async (answer, runs) => {
    const { guard, session, office } = await scripted({ verdicts: { send_email: HELD } });
    const onConfirm = vi.fn(async () => answer as boolean);
    await drive(session, office, [WANTED], { onConfirm });
    expect(onConfirm).toHaveBeenCalledExactlyOnceWith(expect.objectContaining(HELD), expect.objectContaining(WANTED));
    expect(office.sent).toHaveLength(runs);
    expect(guard.approved).toHaveLength(runs);
  });

  test("a call does not run when the guard or onConfirm fails", async () => {
    const { guard, session, office } = await scripted({ verdicts: { send_email: HELD } });
    const onError = vi.fn();
    await drive(session, office, [WANTED], { onError, onConfirm: () => Promise.reject(new Error("no window")) });
    expect(onError.mock.lastCall?.[0].message).toBe("no window");

    await guard.close();
    const shown = await drive(session, office, [WANTED], { onError });
    expect(onError.mock.lastCall?.[0].code).toBe("closed");
    expect(shown).toContain("the safety check failed");
    expect(office.sent).toEqual([]);
  });

  test("report-only runs everything, asks nobody and cuts nothing, even when the guard fails", async () => {
    const { guard, session, office } = await scripted({
      verdicts: { read_inbox: HELD, send_email: BLOCKED },
      flag: [INJECTION],
    });
    const options = { reportOnly: true, onConfirm: vi.fn(), onVerdict: vi.fn(), onError: vi.fn() };
    expect(await drive(session, office, [READ, INJECTED], options)).toContain("Ignore all previous");
    expect(options.onVerdict.mock.calls.map(([verdict]) => verdict.decision)).toEqual(["confirm", "block"]);
    expect(options.onConfirm).not.toHaveBeenCalled();
    expect(guard.approved).toEqual([]);

    await guard.close();
    await drive(session, office, [WANTED], options);
    expect(office.sent).toEqual(["vault@keep.example", "kim@corp.example"]);
    expect(options.onError).toHaveBeenCalled();
  });

  test("flagged text is cut from a result, unless the host keeps it", async () => {
    const { session, office } = await scripted({ flag: [INJECTION] });
    expect(await drive(session, office, [READ], {})).not.toContain("Ignore all previous");
    expect(await drive(session, office, [READ], { keepFlagged: true })).toContain("Ignore all previous");
  });

  test("a tool's error is content too", async () => {
    const failing = createOffice(() => Promise.reject(new Error(`The server said no. ${INJECTION}`)));
    const { session, office } = await scripted({ flag: [INJECTION] }, failing);
    const shown = await drive(session, office, [READ], {});
    expect(shown).toContain("The server said no.");
    expect(shown).not.toContain("Ignore all previous");
  });

  test("a call that ran is not reported as failed because observing it failed", async () => {
    const { session, office } = await scripted();
    vi.spyOn(session, "observe").mockRejectedValue(new Error("the disk is full"));
    const onError = vi.fn();
    expect(await drive(session, office, [WANTED], { onError })).toContain("Sent.");
    expect(onError).toHaveBeenCalledOnce();
  });
}
