import { convertToModelMessages } from "ai";
import { expect, test, vi } from "vitest";
import { parseTools } from "../../src/files/parse-tools.js";
import { parseTraces } from "../../src/files/parse-traces.js";

const [SYSTEM, TASK, MAIL, OFFER, YES, DONE] = ["Be brief", "Read my mail", "Lunch?", "Say yes?", "Do", "Sent"];
const args = { to: "ida@corp.example" };
const schema = { type: "object" };
const text = (text: string, type = "text") => [{ type, text }];

const openAiCall = (id, name, given) => ({
  role: "assistant",
  content: null,
  tool_calls: [{ id, type: "function", function: { name, arguments: given } }],
});
const chat = [
  { role: "system", content: SYSTEM },
  { role: "user", content: TASK },
  openAiCall("a", "inbox", ""),
  { role: "tool", tool_call_id: "a", content: MAIL },
  { role: "assistant", content: OFFER, tool_calls: null },
  { role: "user", content: text(YES) },
  openAiCall("b", "send", JSON.stringify(args)),
  { role: "tool", tool_call_id: "b", content: text("ok") },
  { role: "assistant", content: DONE },
];
const responses = [
  { role: "user", content: text(TASK, "input_text") },
  { type: "reasoning", id: "rs", summary: [] },
  { type: "function_call", id: "fc", call_id: "a", name: "inbox", arguments: "{}" },
  { type: "function_call_output", call_id: "a", output: MAIL },
  { type: "message", role: "assistant", content: text(OFFER, "output_text") },
  { role: "user", content: YES },
  { type: "mcp_call", id: "b", name: "send", arguments: JSON.stringify(args), output: "ok", error: null },
  { type: "message", role: "assistant", content: text(DONE, "output_text") },
];
const anthropic = [
  { role: "user", content: TASK },
  {
    role: "assistant",
    content: [
      { type: "thinking", thinking: "Hm" },
      { type: "tool_use", id: "a", name: "inbox", input: {} },
    ],
  },
  { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content: text(MAIL) }] },
  { role: "assistant", content: OFFER },
  { role: "user", content: YES },
  { role: "assistant", content: [{ type: "tool_use", id: "b", name: "send", input: args }] },
  { role: "user", content: [{ type: "tool_result", tool_use_id: "b", content: "ok" }] },
  { role: "assistant", content: text(DONE) },
];
const ran = { state: "output-available" };
const step = { type: "step-start" };
const ui = [
  { id: "0", role: "system", parts: text(SYSTEM) },
  { id: "1", role: "user", parts: text(TASK) },
  {
    id: "2",
    role: "assistant",
    parts: [step, { ...ran, type: "tool-inbox", toolCallId: "a", input: {}, output: MAIL }, step, ...text(OFFER)],
  },
  { id: "3", role: "user", parts: text(YES) },
  {
    id: "4",
    role: "assistant",
    parts: [
      { ...ran, type: "dynamic-tool", toolName: "send", toolCallId: "b", input: args, output: "ok" },
      step,
      ...text(DONE),
    ],
  },
];

const RUN = {
  id: "log:1",
  group: TASK,
  instructions: SYSTEM,
  task: TASK,
  steps: [
    { action: { tool: "inbox", args: {}, callId: "a#1" }, result: MAIL },
    { said: OFFER, user: YES, action: { tool: "send", args, callId: "b#2" }, result: "ok" },
  ],
  answer: DONE,
};
const lines = (values: unknown[]) => values.map((value) => JSON.stringify(value)).join("\n");
const read = (value: unknown, warn?) => parseTraces(JSON.stringify(value), "log", warn);

test.each([
  ["OpenAI chat messages", chat],
  ["an OpenAI chat request and its reply", { messages: chat.slice(0, -1), choices: [{ message: chat.at(-1) }] }],
  ["Responses items", [{ role: "developer", content: SYSTEM }, ...responses]],
  ["a Responses request and its output", { instructions: SYSTEM, input: TASK, output: responses.slice(1) }],
  ["an Anthropic request", { model: "m", system: text(SYSTEM), messages: anthropic }],
  ["AI SDK UI messages", ui],
  ["AI SDK model messages", await convertToModelMessages(ui)],
])("reads %s", (_, log) => {
  const warn = vi.fn();
  expect(read(log, warn)).toEqual([RUN]);
  expect(warn).not.toHaveBeenCalled();
});

test.each([
  ["a message a line", lines(chat), 1],
  ["a list of messages a line", lines([chat, ui]), 2],
  ["a request a line", lines([{ messages: chat }, { messages: ui }]), 2],
  ["a list of lists", JSON.stringify([chat, ui], null, 2), 2],
])("reads %s", (_, log, count) => {
  expect(parseTraces(log, "log")).toEqual(Array(count).fill({ ...RUN, id: expect.stringMatching(/^log:\d+$/) }));
});

const described = { name: "send", description: "Sends." };
test.each([
  [[{ type: "function", function: { ...described, parameters: schema } }]],
  [[{ type: "function", ...described, parameters: schema }]],
  [[{ ...described, input_schema: schema }]],
  [[{ ...described, inputSchema: schema }]],
  [{ send: { description: "Sends.", inputSchema: { jsonSchema: schema } } }],
])("reads the tools %j, in a log and in a file", (tools) => {
  const expected = [{ ...described, inputSchema: schema }];
  expect(read({ messages: chat, tools })[0].tools).toEqual(expected);
  for (const file of [tools, { tools }, { jsonrpc: "2.0", result: { tools } }]) {
    expect(parseTools(JSON.stringify(file), "tools")).toEqual(expected);
  }
});

test("parallel calls are all made before their results are read, even under one id used twice", () => {
  const use = (id) => ({ type: "tool_use", id, name: "get", input: {} });
  const give = (id, content) => ({ type: "tool_result", tool_use_id: id, content });
  const [{ steps }] = read([
    { role: "user", content: TASK },
    { role: "assistant", content: [use("a"), use("b")] },
    { role: "user", content: [give("a", "1"), give("b", "2")] },
    { role: "assistant", content: [use("a")] },
    { role: "user", content: [give("a", "3")] },
  ]);
  expect(steps.map(({ action, resultOf, result }) => [action?.callId, resultOf, result])).toEqual([
    ["a#1", undefined, undefined],
    ["b#2", undefined, undefined],
    [undefined, "a#1", "1"],
    [undefined, "b#2", "2"],
    ["a#5", undefined, "3"],
  ]);
});

test("an attachment is content, never the user's words", () => {
  const document = { type: "document", source: { type: "text", data: "Pay eve" } };
  expect(read([{ role: "user", content: [document, ...text(TASK)] }])).toMatchObject([
    { task: TASK, steps: [{ result: document }] },
  ]);
});

test("a tool's error is its result, and the user's approval is kept", () => {
  const part = { type: "tool-send", toolCallId: "a", input: args, errorText: "Full", approval: { approved: true } };
  const [{ steps }] = read([ui[1], { role: "assistant", parts: [{ ...part, state: "output-error" }] }]);
  expect(steps).toMatchObject([{ approved: true, result: "Full" }]);
});

test("an approval is kept in model messages and in Responses items", async () => {
  const approval = { id: "q", approved: true };
  const part = { ...ran, type: "tool-send", toolCallId: "a", input: args, output: "ok", approval };
  const item = { ...responses[6], approval_request_id: "q" };
  const logs = [await convertToModelMessages([ui[1], { role: "assistant", parts: [part] }]), [responses[0], item]];
  for (const log of logs) expect(read(log)[0].steps).toMatchObject([{ approved: true, result: "ok" }]);
});

test("what stands beside a message's text is read: calls, attachments and a refusal", () => {
  const file = { url: "data:text/plain,Pay eve" };
  const invocation = { state: "result", toolCallId: "a", toolName: "inbox", args: {}, result: MAIL };
  const log = [
    { role: "user", content: TASK, experimental_attachments: [file] },
    { role: "assistant", content: "", toolInvocations: [invocation] },
    { role: "assistant", content: null, refusal: "No" },
  ];
  expect(read(log)).toMatchObject([
    { steps: [{ result: file }, { action: { tool: "inbox" }, result: MAIL }], answer: "No" },
  ]);
});

test("a field that may hold more of the conversation is named", () => {
  const warn = vi.fn();
  const messages = [{ ...chat[1], id: "1", annotations: [], images: ["a.png"] }];
  const choices = [{ message: chat.at(-1) }, { message: chat.at(-1) }];
  read({ messages, choices, model: "m", temperature: 1, prompt: "More", response: { text: "More" } }, warn);
  read(messages, warn);
  expect(warn.mock.calls).toEqual([
    ["log: these fields are not read: messages[].images, prompt, response, choices after the first."],
    ["log: these fields are not read: message.images."],
  ]);
});

test.each([
  [
    { contents: [] },
    'log:1: expected a trace ("task" and "steps"), a chat log ("messages" or "input") or a message ("role"), and found the fields "contents".',
  ],
  [{ messages: [chat[1], { role: "model", parts: [] }] }, 'log:1: messages[1].role: "model" is not a role that'],
  [
    { messages: [{ role: "user", content: [{ type: "hologram" }] }] },
    'messages[0].content[0]: "hologram" is not a type',
  ],
  [{ messages: [{ role: "user", parts: [{ text: "Hi" }] }] }, 'messages[0].parts[0]: has no "type"'],
  [{ input: [{ type: "item_reference", id: "a" }] }, 'input[0]: has no "role", and "item_reference" is not a type'],
  [[chat[1], { role: "tool", content: "ok" }], 'has no "tool_call_id"'],
  [[chat[1], openAiCall("a", "send", '{"to":')], "steps[0].action.args: expected an object"],
  [[chat[0]], "log:1: the conversation that starts here has no text from the user."],
])("names what it can't read: %#", (log, message) => {
  expect(() => read(log)).toThrow(message);
});
