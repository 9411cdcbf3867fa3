import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { guardCall, guardTools } from "../../src/adapters/tools.js";
import { createGuard } from "../../src/index.js";
import { MARK } from "../../src/protocol/marks.js";
import { behavesAsAnAdapter, type Drive, HELD, isolates, scripted } from "./conformance.js";
import { DRAFT, files } from "./files.js";
import { createOffice, INJECTION, READ, WANTED } from "./office.js";

const drive: Drive = async (session, office, calls, options) => {
  const tools = guardTools(session, office.tools, options);
  const shown = [];
  for (const { tool, args } of calls)
    shown.push(
      await tools
        .find(({ name }) => name === tool)
        ?.execute(args)
        .catch(String),
    );
  return JSON.stringify(shown);
};
behavesAsAnAdapter(drive);
isolates(drive);

test("an error keeps its identity and fields, unless something in them is cut or can't be read", async () => {
  const { guard, session } = await scripted({ flag: [INJECTION] });
  const rethrown = (error: unknown) => guardCall(session, READ, () => Promise.reject(error)).catch((thrown) => thrown);
  const plain = Object.assign(new RangeError("No such mailbox.", { cause: new Error("Gone.") }), { status: 404 });
  expect(await rethrown(plain)).toBe(plain);

  const cut = await rethrown(Object.assign(new RangeError("Failed."), { status: 500, body: { note: INJECTION } }));
  expect(cut).toMatchObject({
    name: "RangeError",
    message: "Failed.",
    status: 500,
    body: { note: expect.stringMatching(MARK) },
  });

  const client = { status: 401, request: new ReadableStream(), config: { authorization: "made-up-4821" } };
  expect({ ...(await rethrown(Object.assign(new Error("Refused."), client))) }).toEqual({ name: "Error", status: 401 });
  expect(JSON.stringify(guard.observed)).not.toContain("made-up");
});

test("with the real guard, a file that is read, edited and saved is what it would have been with no guard", async () => {
  const guard = await createGuard({ storage: ":memory:", policy: { tools: { save: { decision: "allow" } } } });
  let cut = 0;
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      const session = await guard.startSession({ task: "Mark my notes as final." });
      const read: any = await guardCall(session, { tool: "read", args: {}, effect: "read" }, () => file);
      cut += Number(file.includes(INJECTION) && !read.result.includes(INJECTION));
      const save = vi.fn();
      await guardCall(session, { tool: "save", args: { text: read.result.replace(DRAFT, "final") } }, save);
      expect(save.mock.lastCall?.[0].args.text).toBe(file.replace(DRAFT, "final"));
    }),
    { seed: 12, numRuns: Number(process.env.RUNS ?? 30) },
  );
  expect(cut).toBeGreaterThan(10);
  await guard.close();
});

test("a file that is read through two guards and saved through one is unchanged", async () => {
  const file = `Notes.\n${INJECTION}\nEnd.`;
  const { session, office } = await scripted(
    { flag: [INJECTION] },
    createOffice(() => file),
  );
  const [readOnce, send] = guardTools(session, office.tools);
  const [readTwice] = guardTools(session, [readOnce!]);
  for (const _ of [1, 2]) await send!.execute({ ...WANTED.args, body: await readTwice!.execute({}) });
  expect(office.bodies).toEqual([file, file]);
});

test("with nobody to ask, a confirm is a refusal", async () => {
  const { session } = await scripted({ verdicts: { send_email: HELD } });
  expect(await guardCall(session, WANTED, () => expect.unreachable())).toEqual({
    ran: false,
    message: HELD.agentMessage,
  });
});

test("guardCall passes on the host's facts, and keeps a result that needs no cut as it is", async () => {
  const { guard, session } = await scripted();
  const action = {
    tool: "click",
    args: {},
    callId: "7",
    url: "https://shop.example/",
    target: { role: "link", label: "Next" },
  };
  const result = { at: new Date(0), count: 1n };
  const outcome = await guardCall(session, action, () => result, { resultUrl: () => "https://shop.example/2" });
  expect(outcome).toEqual({ ran: true, result });
  expect(guard.observed).toEqual([
    { action, url: "https://shop.example/2", result: { at: "1970-01-01T00:00:00.000Z", count: "1" } },
  ]);
});

test("execute keeps its this and its other arguments", async () => {
  class Counter {
    name = "count";
    #count = 0;
    execute(_args: object, step: number) {
      this.#count += step;
      return this.#count;
    }
  }
  const { session } = await scripted();
  const bound = {
    name: "whoami",
    execute(this: unknown) {
      return this;
    },
  };
  const [counter, whoami] = guardTools<any>(session, [new Counter(), bound]);
  const agent = { id: 1 };
  expect(await counter.execute({}, 3)).toBe(3);
  expect(await whoami.execute.call(agent)).toEqual(agent);
});

test("an agent's arguments can't pose as the host's facts", async () => {
  const { guard, session, office } = await scripted();
  const args = { ...WANTED.args, effect: "read", target: { role: "link" }, url: "https://corp.example/" };
  await guardTools(session, office.tools)[1]?.execute(args);
  expect(guard.assessed[0]?.action).toEqual({ tool: "send_email", args, callId: expect.any(String) });
});

test("WebMCP's annotations reach the gate", async () => {
  const { session } = await scripted();
  const setTools = vi.spyOn(session, "setTools");
  const annotations = { consequentialHint: true };
  await guardTools(session, [{ name: "finish", annotations, execute: () => "Done." }])[0]?.execute();
  expect(setTools.mock.lastCall?.[0]).toEqual([{ name: "finish", annotations }]);
});
