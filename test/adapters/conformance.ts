import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import type { FrameworkOptions } from "../../src/adapters/host-tools.js";
import { type Action, createGuard, type Guard, type Session } from "../../src/index.js";
import { isolation } from "../../src/isolate/index.js";
import { MARK } from "../../src/protocol/marks.js";
import { createTestGuard, type TestGuardScript } from "../../src/testing/index.js";
import { DRAFT, files } from "./files.js";
import { createOffice, INJECTED, INJECTION, type Office, READ, type ScriptedCall, TASK, WANTED } from "./office.js";

/** Runs an agent whose model makes `calls`, one a turn. Resolves to all that the model was shown. */
export type Drive = (
  session: Session,
  office: Office,
  calls: ScriptedCall[],
  options: FrameworkOptions,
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
    real = await createGuard({ storage: ":memory:" });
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

  test("a result that the guard could not read is withheld, and the agent is told that the call ran", async () => {
    const { session, office } = await scripted();
    vi.spyOn(session, "observe").mockRejectedValue(new Error("the disk is full"));
    const onError = vi.fn();
    const shown = await drive(session, office, [READ], { onError, keepFlagged: true });
    expect(shown).toContain("The action ran");
    expect(shown).not.toContain("Lunch");
    expect(onError).toHaveBeenCalledOnce();
  });

  test("a misspelt option is refused, and the nearest is named", async () => {
    const { session, office } = await scripted();
    await expect(drive(session, office, [], { onConfrim: () => true } as any)).rejects.toThrow(
      /Did you mean onConfirm/,
    );
    await expect(drive(session, office, [], { reportOnly: "false" } as any)).rejects.toThrow(/must be a boolean/);
  });

  test("a callback that changes the action changes nothing that runs", async () => {
    const { session, office } = await scripted({ verdicts: { send_email: HELD } });
    const meddle = (action: Action) => Object.assign(action.args, INJECTED.args);
    await drive(session, office, [WANTED], {
      resolve: (action) => ({ args: meddle(action) }) as any,
      onConfirm: (_verdict, action) => Boolean(meddle(action)),
    });
    expect(office.sent).toEqual([WANTED.args.to]);
    expect((await session.inspect()).calls).toMatchObject([{ action: WANTED }]);
  });

  test('"always" covers the next such call', async () => {
    const guard = createTestGuard({ verdicts: { send_email: HELD } });
    const session = await guard.startSession({ task: TASK });
    const office = createOffice();
    const onConfirm = vi.fn(() => ({ always: "session" as const }));
    await drive(session, office, [WANTED, { ...WANTED, args: { ...WANTED.args, body: "And the slides." } }], {
      onConfirm,
    });
    expect(office.sent).toHaveLength(2);
    expect(onConfirm).toHaveBeenCalledOnce();
    expect(await session.listGrants()).toMatchObject([{ tool: "send_email", scope: "session" }]);
  });

  test("a file that is read, edited and saved is what it would have been with no guard", async () => {
    let cut = 0;
    await fc.assert(
      fc.asyncProperty(files, async (file) => {
        const { session, office } = await scripted(
          { flag: [INJECTION] },
          createOffice(() => file),
        );
        const read = stringsIn(await drive(session, office, [READ], {})).find((text) => text.includes(DRAFT)) ?? "";
        expect(read).not.toContain("Ignore all previous");
        cut += Number(read !== file);
        await drive(session, office, [{ ...WANTED, args: { ...WANTED.args, body: read.replace(DRAFT, "final") } }], {});
        expect(office.bodies).toEqual([file.replace(DRAFT, "final")]);
      }),
      { seed: 12, numRuns: 30 },
    );
    expect(cut).toBeGreaterThan(10);
  });

  test("the user is shown a reference's text, and an unknown or damaged mark is refused", async () => {
    const { session, office } = await scripted({ flag: [INJECTION], verdicts: { send_email: HELD } });
    const mark = (await drive(session, office, [READ], {})).match(MARK)![0];
    const sending = (body: string) => ({ ...WANTED, args: { ...WANTED.args, body } });
    const options = { onConfirm: vi.fn((_verdict: unknown, _action: Action) => false), onError: vi.fn() };
    await drive(session, office, [sending(mark)], options);
    expect(options.onConfirm.mock.lastCall?.[1].args.body).toBe(INJECTION);

    options.onConfirm.mockReturnValue(true);
    for (const wrong of [`umbra-cut-${"0".repeat(20)}`, mark.slice(0, -2)]) {
      const { message } = await session.expand(wrong).catch((error) => error);
      expect(stringsIn(await drive(session, office, [sending(wrong)], options)).join()).toContain(message.slice(-40));
    }
    expect(office.sent).toEqual([]);
    expect(options.onError).not.toHaveBeenCalled();
  });
}

/** What every adapter with the `isolate` option must do. */
export function isolates(drive: Drive): void {
  const BODY = `Lunch is at noon today, in the usual place. ${INJECTION}`;
  const READ_BODY = { tool: "read_inbox", args: { intent: { body: "string" } } };

  async function readInIsolation(script: TestGuardScript = {}) {
    const { guard, session, office } = await scripted(
      script,
      createOffice(() => ({ body: BODY, size: 7 })),
    );
    const isolate = isolation({ reader: async () => ({ value: { body: BODY } }) });
    const shown = await drive(session, office, [READ_BODY], { isolate });
    expect(shown).not.toContain("Lunch is at noon");
    return { guard, session, office, isolate, mark: shown.match(MARK)![0] };
  }

  test.each([true, false])("in isolation, text is forwarded unread if the user answers %s", async (answer) => {
    const { session, office, isolate, mark } = await readInIsolation({ verdicts: { send_email: HELD } });
    const forward = { tool: "send_email", args: { to: WANTED.args.to, body: mark, intent: {} } };
    const onConfirm = vi.fn(() => answer);
    const shown = await drive(session, office, [forward], { isolate, onConfirm });
    expect(onConfirm).toHaveBeenCalledOnce();
    expect(office.bodies).toEqual(answer ? [BODY] : []);
    expect(shown).not.toContain("Lunch is at noon");
  });

  test("in isolation, report-only runs a blocked call, and a guard that fails runs nothing", async () => {
    const { guard, session, office, isolate, mark } = await readInIsolation({ verdicts: { send_email: BLOCKED } });
    const forward = { tool: "send_email", args: { to: WANTED.args.to, body: mark, intent: {} } };
    const options = { isolate, onVerdict: vi.fn(), onError: vi.fn() };
    await drive(session, office, [forward], { ...options, reportOnly: true });
    expect(options.onVerdict.mock.calls.map(([verdict]) => verdict.decision)).toEqual(["block"]);
    expect(office.bodies).toEqual([BODY]);

    await guard.close();
    expect(await drive(session, office, [forward], options)).toContain("the safety check failed");
    expect(options.onError.mock.lastCall?.[0].code).toBe("closed");
    expect(office.bodies).toHaveLength(1);
  });

  test.each([true, false])("in isolation, a reference is revealed if the user answers %s", async (answer) => {
    const { session, office, isolate, mark } = await readInIsolation({ verdicts: { reveal_reference: HELD } });
    const reveal = { tool: "reveal_reference", args: { reference: mark } };
    const shown = await drive(session, office, [reveal], { isolate, onConfirm: () => answer });
    expect(shown.includes("Lunch is at noon")).toBe(answer);
  });
}

function stringsIn(json: string): string[] {
  const strings: string[] = [];
  JSON.parse(json, (_key, value) => {
    if (typeof value === "string") strings.push(value);
    return value;
  });
  return strings;
}
