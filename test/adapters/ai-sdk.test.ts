import {
  convertToModelMessages,
  generateText,
  jsonSchema,
  Output,
  readUIMessageStream,
  stepCountIs,
  streamText,
  tool,
} from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { guardChat, guardTools } from "../../src/adapters/ai-sdk.js";
import { MARK } from "../../src/protocol/marks.js";
import { createTestGuard } from "../../src/testing/index.js";
import { answering, callsInTurn, saying } from "./ai-sdk-model.js";
import { LEAK } from "./answers.js";
import { BLOCKED, behavesAsAnAdapter, type Drive, HELD, isolates, scripted } from "./conformance.js";
import { INJECTED, INJECTION, type Office, READ, TASK, WANTED } from "./office.js";

const stopWhen = stepCountIs(9);
const toolsOf = (office: Office, extra = {}) =>
  Object.fromEntries(
    office.tools.map(({ name, inputSchema, ...rest }) => [
      name,
      tool({ ...rest, ...extra, inputSchema: jsonSchema(inputSchema as any) }),
    ]),
  );

const drive: Drive = async (session, office, calls, options) => {
  const model = new MockLanguageModelV3(callsInTurn(calls));
  await generateText({ model, prompt: TASK, stopWhen, tools: guardTools(session, toolsOf(office), options) });
  return JSON.stringify(model.doGenerateCalls.at(-1)?.prompt);
};
behavesAsAnAdapter(drive);
isolates(drive);

describe("the SDK's approval flow", () => {
  async function pause(verdicts: any, calls = [WANTED], extra = {}) {
    const { guard, session, office } = await scripted({ verdicts });
    const model = new MockLanguageModelV3(callsInTurn(calls));
    // A server wraps the tools afresh for each request.
    const settings = () => ({ model, stopWhen, tools: guardTools(session, toolsOf(office, extra)) });
    const paused = await generateText({ ...settings(), prompt: TASK });
    expect(office.sent).toEqual([]);
    const answer = (approved: boolean) => generateText({ ...settings(), messages: answering(paused, approved, TASK) });
    return { guard, office, answer };
  }

  test.each([true, false])("a confirm pauses the run, and approved: %s is followed", async (approved) => {
    const { guard, office, answer } = await pause({ send_email: HELD });
    expect((await answer(approved)).text).toBe("Done.");
    expect(office.sent).toHaveLength(Number(approved));
    expect(guard.approved).toHaveLength(Number(approved));
  });

  test.each([
    ["allow", 1],
    ["block", 0],
  ])("a yes meets a verdict that has become %s", async (decision, runs) => {
    const verdicts = { send_email: "confirm" };
    const { office, answer } = await pause(verdicts);
    verdicts.send_email = decision;
    await answer(true);
    expect(office.sent).toHaveLength(runs);
  });

  test("a yes covers one call", async () => {
    const { office, answer } = await pause({ send_email: HELD }, [WANTED, INJECTED]);
    expect((await answer(true)).content.map(({ type }) => type)).toContain("tool-approval-request");
    expect(office.sent).toEqual(["kim@corp.example"]);
  });

  test("a tool's own needsApproval still holds", async () => {
    const { office, answer } = await pause({}, [WANTED], { needsApproval: true });
    await answer(true);
    expect(office.sent).toHaveLength(1);
  });
});

test("streamText: a streaming tool streams, its last value is cleaned, and a block holds", async () => {
  const { session, office } = await scripted({ flag: [INJECTION], verdicts: { send_email: BLOCKED } });
  const read_inbox = tool({
    inputSchema: z.object({}),
    async *execute() {
      yield "Loading";
      yield `Lunch is at noon. ${INJECTION}`;
    },
  });
  const model = new MockLanguageModelV3(callsInTurn([READ, INJECTED]));
  const tools = guardTools(session, { ...toolsOf(office), read_inbox });
  const outputs = [];
  for await (const part of streamText({ model, prompt: TASK, stopWhen, tools }).fullStream) {
    if (part.type === "tool-result") outputs.push(part.output);
  }
  expect(outputs[0]).toBe("Loading");
  const shown = JSON.stringify(model.doStreamCalls.at(-1)?.prompt);
  expect(shown).toContain("Lunch is at noon.");
  expect(shown).not.toContain("Ignore all previous");
  expect(office.sent).toEqual([]);
});

test("a yes that comes after the run was stopped runs nothing", async () => {
  const { session, office } = await scripted({ verdicts: { send_email: HELD } });
  const stop = new AbortController();
  const tools = guardTools(session, toolsOf(office), { onConfirm: () => stop.abort() === undefined });
  const model = new MockLanguageModelV3(callsInTurn([WANTED]));
  await generateText({ model, prompt: TASK, tools, abortSignal: stop.signal }).catch(() => {});
  expect(stop.signal.aborted).toBe(true);
  expect(office.sent).toEqual([]);
});

test("a tool that runs elsewhere is refused rather than left unguarded", async () => {
  const { session } = await scripted();
  expect(() => guardTools(session, { search: tool({ inputSchema: z.object({}) }) })).toThrow(
    /tools\.search has no execute/,
  );
});

describe("guardChat", () => {
  const start = { id: "chat-1", policy: { denyOrigins: ["https://far.example"] } };
  const question = { id: "1", role: "user" as const, parts: [{ type: "text" as const, text: TASK }] };
  const messages = [{ role: "user" as const, content: TASK }];

  async function chatWithMark() {
    const guard = createTestGuard({ flag: [INJECTION] });
    const session = await guard.startSession({ ...start, task: TASK });
    return { guard, mark: (await session.observe({ result: INJECTION })).clean.match(MARK)![0] };
  }

  test("the user sees an answer checked and expanded, and the model gets back what it wrote", async () => {
    const { guard, mark } = await chatWithMark();
    const written = `It says: ${mark} ![x](${LEAK}) Bye.`;
    const model = new MockLanguageModelV3(saying(written));
    const onAnswer = vi.fn();
    const first = await guardChat(guard, { ...start, model, messages }, { onAnswer });
    let answer: any;
    const stream = streamText({ model: first.model, messages }).toUIMessageStream();
    for await (answer of readUIMessageStream({ stream }));
    const { clean } = await first.session.checkAnswer(written);
    expect(clean).toBe(`It says: ${INJECTION}  (link removed) Bye.`);
    expect(answer.parts.slice(1).map(({ text }: any) => text)).toEqual([clean, clean]);
    expect(onAnswer).toHaveBeenCalledOnce();

    const history = await convertToModelMessages(JSON.parse(JSON.stringify([question, answer, question])));
    const second = await guardChat(guard, { ...start, model, messages: history });
    expect((await generateText({ model: second.model, messages: history })).text).toBe(clean);
    expect(model.doGenerateCalls[0]?.prompt[1]?.content).toEqual(
      ["reasoning", "text"].map((type) => ({ type, text: written, providerOptions: { mock: { itemId: type } } })),
    );
  });

  test("a mark in JSON output becomes its text", async () => {
    const text = 'Say "yes".\nThen \\ stop';
    const guard = createTestGuard({ flag: [text] });
    const { clean } = await (await guard.startSession({ ...start, task: TASK })).observe({ result: text });
    const model = new MockLanguageModelV3(saying(JSON.stringify({ body: `A\n${clean}`, link: LEAK })));
    const chat = await guardChat(guard, { ...start, model, messages });
    const settings = { model: chat.model, messages, output: Output.json() };
    const expected = { body: `A\n${text}`, link: LEAK };
    expect((await generateText(settings)).output).toEqual(expected);
    expect(await streamText(settings).output).toEqual(expected);
  });

  test("a mark is never handed to a tool that runs in the client", async () => {
    const { guard, mark } = await chatWithMark();
    const model = new MockLanguageModelV3(
      callsInTurn([mark, "Hello"].map((text) => ({ tool: "paste", args: { text } }))),
    );
    const tools = { paste: tool({ inputSchema: z.object({ text: z.string() }) }) };
    const chat = await guardChat(guard, { ...start, model, messages, tools });
    const { steps } = await generateText({ model: chat.model, tools: chat.tools, messages, stopWhen });
    expect(steps.map(({ toolCalls }) => Boolean(toolCalls[0]?.invalid))).toEqual([true, false]);
  });

  test("UI messages are refused by name", async () => {
    const chat = { ...start, model: new MockLanguageModelV3(), messages: [question] as any };
    await expect(guardChat(createTestGuard(), chat)).rejects.toThrow(/convertToModelMessages/);
  });
});
