import { Agent, Runner, RunState, tool, toolNamespace, webSearchTool } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { guardTools } from "../../src/adapters/openai-agents.js";
import { behavesAsAnAdapter, type Drive, HELD, isolates, scripted } from "./conformance.js";
import { INJECTION, type Office, READ, type ScriptedCall, TASK, WANTED } from "./office.js";

const runner = new Runner({ tracingDisabled: true });
const toolsOf = (office: Office, extra = {}) =>
  office.tools.map(({ inputSchema, ...rest }) =>
    tool({ ...rest, parameters: inputSchema as any, errorFunction: (_context, error) => String(error), ...extra }),
  );
const modelCalling = (calls: ScriptedCall[], namespace?: string) =>
  new ScriptedModel([
    ...calls.map(({ tool, args }, index) => [functionCall(tool, args, { callId: `call-${index}`, namespace })]),
    [assistantMessage("Done.")],
  ]);
const shownTo = (model: ScriptedModel) => JSON.stringify(model.calls.at(-1)?.request.input);

const drive: Drive = async (session, office, calls, options) => {
  const model = modelCalling(calls);
  await runner.run(new Agent({ name: "Mail", model, tools: guardTools(session, toolsOf(office), options) }), TASK);
  return shownTo(model);
};
behavesAsAnAdapter(drive);
isolates(drive);

describe.each([
  ["plain", {}, undefined],
  ["with guardrails before approval", { toolExecution: { preApprovalInputGuardrails: true } }, undefined],
  ["in a namespace", {}, "mail"],
])("interruptions, %s", (_name, config, namespace) => {
  const runner = new Runner({ tracingDisabled: true, ...config });

  async function pause(verdicts: any) {
    const { guard, session, office } = await scripted({ verdicts });
    const model = modelCalling([WANTED], namespace);
    const tools = () =>
      namespace ? toolNamespace({ name: namespace, description: "Mail", tools: toolsOf(office) }) : toolsOf(office);
    const agent = () => new Agent({ name: "Mail", model, tools: guardTools(session, tools()) });
    const paused = await runner.run(agent(), TASK);
    expect(paused.interruptions).toHaveLength(1);
    expect(office.sent).toEqual([]);

    // Resumed from a string, as another process would.
    async function answer(how: "approve" | "reject") {
      const resumed = agent();
      const state = await RunState.fromString(resumed, paused.state.toString());
      for (const item of state.getInterruptions()) state[how](item);
      return runner.run(resumed, state);
    }
    return { guard, office, answer };
  }

  test.each([
    ["approve", 1],
    ["reject", 0],
  ] as const)("after %s the call runs %i times", async (how, runs) => {
    const { guard, office, answer } = await pause({ send_email: HELD });
    expect((await answer(how)).finalOutput).toBe("Done.");
    expect(office.sent).toHaveLength(runs);
    expect(guard.approved).toHaveLength(runs);
  });

  test("a yes does not clear a verdict that has become a block", async () => {
    const verdicts = { send_email: "confirm" };
    const { office, answer } = await pause(verdicts);
    verdicts.send_email = "block";
    await answer("approve");
    expect(office.sent).toEqual([]);
  });
});

test("guardrails that run twice ask the user once", async () => {
  const { session, office } = await scripted({ verdicts: { send_email: HELD } });
  const onConfirm = vi.fn(() => true);
  const tools = guardTools(session, toolsOf(office, { needsApproval: true }), { onConfirm });
  const agent = new Agent({ name: "Mail", model: modelCalling([WANTED]), tools });
  const twice = new Runner({ tracingDisabled: true, toolExecution: { preApprovalInputGuardrails: true } });
  const { state, interruptions } = await twice.run(agent, TASK);
  for (const item of interruptions) state.approve(item);
  await twice.run(agent, state);
  expect(onConfirm).toHaveBeenCalledOnce();
  expect(office.sent).toHaveLength(1);
});

test("a schema's defaults do not make one call two, and a cleaned result still fits outputSchema", async () => {
  const { session } = await scripted({ flag: [INJECTION] });
  const readInbox = tool({
    name: "read_inbox",
    description: "Reads.",
    parameters: z.object({ folder: z.string().default("inbox") }),
    outputSchema: z.object({ body: z.string() }),
    execute: () => ({ body: `Lunch. ${INJECTION}` }),
  });
  const model = modelCalling([READ]);
  await runner.run(new Agent({ name: "Mail", model, tools: guardTools(session, [readInbox]) }), TASK);
  expect((await session.inspect()).calls).toHaveLength(1);
  expect(shownTo(model)).toContain("Lunch.");
  expect(shownTo(model)).not.toContain("Ignore all previous");
});

test("a tool that skips guardrails is refused rather than left unguarded", async () => {
  const { session } = await scripted();
  expect(() => guardTools(session, [webSearchTool()])).toThrow(/tools\[0\] \(web_search\)/);
});
