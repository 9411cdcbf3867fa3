import { AIMessage } from "@langchain/core/messages";
import { Command, MemorySaver } from "@langchain/langgraph";
import { createAgent, fakeModel, ToolMessage, tool } from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { guardMiddleware } from "../../src/adapters/langchain.js";
import { behavesAsAnAdapter, type Drive, HELD, isolates, scripted } from "./conformance.js";
import { INJECTION, type Office, READ, type ScriptedCall, TASK, WANTED } from "./office.js";

const input = { messages: [{ role: "user", content: TASK }] };
const thread = { configurable: { thread_id: "1" } };
const toolsOf = (office: Office) =>
  office.tools.map(({ name, description, inputSchema, execute }) =>
    tool(execute, { name, description, schema: inputSchema as any }),
  );

function modelCalling(calls: ScriptedCall[]) {
  const model = fakeModel();
  for (const { tool, args } of calls) model.respondWithTools([{ name: tool, args }]);
  return model.respond(new AIMessage("Done."));
}

const shownTo = (model: ReturnType<typeof fakeModel>) => JSON.stringify(model.calls.at(-1)?.messages);

const drive: Drive = async (session, office, calls, options) => {
  const model = modelCalling(calls);
  await createAgent({ model, tools: toolsOf(office), middleware: [guardMiddleware(session, options)] }).invoke(input);
  return shownTo(model);
};
behavesAsAnAdapter(drive);
isolates(drive);

describe("interrupts", () => {
  async function pause(verdicts: any) {
    const { guard, session, office } = await scripted({ verdicts });
    const shared = { model: modelCalling([WANTED]), tools: toolsOf(office), checkpointer: new MemorySaver() };
    // A server builds the agent afresh for each request.
    const agent = () => createAgent({ ...shared, middleware: [guardMiddleware(session)] });
    const paused = await agent().invoke(input, thread);
    expect(office.sent).toEqual([]);
    expect(paused.__interrupt__?.[0]?.value).toMatchObject({
      actionRequests: [{ name: "send_email", args: WANTED.args, description: HELD.reason }],
    });
    const answer = (type: string) => agent().invoke(new Command({ resume: { decisions: [{ type }] } }), thread);
    return { guard, office, answer };
  }

  test.each([
    ["approve", 1],
    ["reject", 0],
    ["edit", 0],
  ])("after %s the call runs %i times", async (type, runs) => {
    const { guard, office, answer } = await pause({ send_email: HELD });
    expect((await answer(type)).messages.at(-1)?.content).toBe("Done.");
    expect(office.sent).toHaveLength(runs);
    expect(guard.approved).toHaveLength(runs);
  });

  test.each([
    ["reject", "allow"],
    ["approve", "block"],
  ])("nothing runs after %s when the verdict has become %s", async (type, decision) => {
    const verdicts: any = { send_email: HELD };
    const { office, answer } = await pause(verdicts);
    verdicts.send_email = decision;
    await answer(type);
    expect(office.sent).toEqual([]);
  });

  test("without a checkpointer, a confirm is a refusal", async () => {
    const { session, office } = await scripted({ verdicts: { send_email: HELD } });
    const model = modelCalling([WANTED]);
    await createAgent({ model, tools: toolsOf(office), middleware: [guardMiddleware(session)] }).invoke(input);
    expect(office.sent).toEqual([]);
    expect(shownTo(model)).toContain(HELD.agentMessage);
  });
});

test("the messages in a tool's Command are cleaned, in the checkpoint too", async () => {
  const { session } = await scripted({ flag: [INJECTION] });
  const readInbox = tool(
    (_args, { toolCall }: any) =>
      new Command({
        update: { messages: [new ToolMessage({ content: `Lunch. ${INJECTION}`, tool_call_id: toolCall.id })] },
      }),
    { name: "read_inbox", schema: z.object({}) },
  );
  const middleware = [guardMiddleware(session)];
  const agent = createAgent({
    model: modelCalling([READ]),
    tools: [readInbox],
    middleware,
    checkpointer: new MemorySaver(),
  });
  await agent.invoke(input, thread);
  const saved = JSON.stringify((await agent.graph.getState(thread)).values);
  expect(saved).toContain("Lunch.");
  expect(saved).not.toContain("Ignore all previous");
});
