import { createMCPClient } from "@ai-sdk/mcp";
import { Client as Client2 } from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTaskStore } from "@modelcontextprotocol/sdk/experimental/tasks/stores/in-memory.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import {
  CallToolRequestSchema,
  CallToolResultSchema,
  GetPromptRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { generateText, stepCountIs } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { expect, test, vi } from "vitest";
import { guardTools } from "../../src/adapters/ai-sdk.js";
import { guardClient } from "../../src/adapters/mcp.js";
import { isolation } from "../../src/isolate/index.js";
import { callsInTurn } from "./ai-sdk-model.js";
import { BLOCKED, behavesAsAnAdapter, type Drive, isolates, scripted } from "./conformance.js";
import { createOffice, INJECTED, INJECTION, type Office, READ, TASK, WANTED } from "./office.js";

const PIXEL = { type: "image", mimeType: "image/png", data: "iVBORw0KGgo=" };

/** Lists one tool a page. */
async function serveOffice(office: Office) {
  const { tools } = office;
  const server = new Server(
    { name: "office", version: "1" },
    { capabilities: { tools: { listChanged: true }, resources: {}, prompts: {} } },
  );
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
    const at = Number(params?.cursor ?? 0);
    const listed = tools.slice(at, at + 1).map(({ execute: _, ...tool }) => tool as any);
    return { tools: listed, nextCursor: at + 1 < tools.length ? String(at + 1) : undefined };
  });
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const result = await tools.find(({ name }) => name === params.name)?.execute(params.arguments);
    const structured = typeof result === "object" ? { structuredContent: result } : {};
    return {
      content: [{ type: "text", text: typeof result === "string" ? result : JSON.stringify(result) }, PIXEL],
      ...structured,
    };
  });
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => ({
    contents: [{ uri: params.uri, text: `Notes. ${INJECTION}` }],
  }));
  server.setRequestHandler(GetPromptRequestSchema, () => ({
    messages: [{ role: "user", content: { type: "text", text: `Review this. ${INJECTION}` } }],
  }));
  Object.assign(office, { server });
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  await server.connect(serverSide);
  return clientSide;
}

async function connect(office: Office) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(await serveOffice(office));
  return client;
}

const drive: Drive = async (session, office, calls, options) => {
  const client = guardClient(session, await connect(office), options);
  await client.listTools({ cursor: (await client.listTools()).nextCursor });
  const shown = [];
  for (const { tool, args } of calls) shown.push(await client.callTool({ name: tool, arguments: args }).catch(String));
  await client.close();
  return JSON.stringify(shown);
};
behavesAsAnAdapter(drive);
isolates(drive);

test("a tool that was never listed is looked up, page by page, also when the server gains it later", async () => {
  const { session, office } = await scripted();
  const setTools = vi.spyOn(session, "setTools");
  const client = guardClient(session, await connect(office));
  await client.callTool({ name: WANTED.tool, arguments: WANTED.args });
  office.tools.push({ ...(office.tools[0] as any), name: "read_archive" });
  await client.callTool({ name: "read_archive" });
  expect(setTools.mock.calls.map(([tools]) => tools.map(({ name }) => name))).toEqual([
    ["read_inbox", "send_email"],
    ["read_inbox", "send_email", "read_archive"],
  ]);
});

test("results and resources keep their shape, and a refusal is an error result", async () => {
  const { session, office } = await scripted({ flag: [INJECTION], verdicts: { send_email: BLOCKED } });
  const client = guardClient(session, await connect(office));
  const result = await client.callTool({ name: READ.tool });
  expect(result).toMatchObject({
    content: [{ type: "text" }, PIXEL],
    structuredContent: { messages: [{ from: "sam@corp.example" }] },
  });
  expect(JSON.stringify([result, await client.readResource({ uri: "notes://1" })])).not.toContain(
    "Ignore all previous",
  );
  expect(await client.callTool({ name: WANTED.tool, arguments: WANTED.args })).toEqual({
    content: [{ type: "text", text: BLOCKED.agentMessage }],
    isError: true,
  });
});

test("the tools that the AI SDK's client makes go through the guard", async () => {
  const { session, office } = await scripted({
    verdicts: ({ args }) => (args.to === INJECTED.args.to ? BLOCKED : "allow"),
  });
  const transport = await serveOffice({ ...office, tools: office.tools.slice(1) });
  const client = guardClient(session, await createMCPClient({ transport: transport as any }));
  const model = new MockLanguageModelV3(callsInTurn([INJECTED, WANTED]));
  await generateText({ model, prompt: TASK, stopWhen: stepCountIs(9), tools: (await client.tools()) as any });
  expect(office.sent).toEqual(["kim@corp.example"]);
});

test("a misspelt server and a call in another client's form are refused", async () => {
  const { session, office } = await scripted();
  const client = await connect(office);
  expect(() => guardClient(session, client, { server: "playwrite" as any })).toThrow(/options\.server/);
  await expect(guardClient(session, client).callTool("send_email" as any)).rejects.toMatchObject({
    code: "invalid-input",
  });
});

const CLIENTS: [string, (office: Office) => Promise<any>, string][] = [
  ["the MCP SDK 1", connect, "arguments"],
  [
    "the MCP SDK 2",
    async (office) => {
      const client = new Client2({ name: "test", version: "1" });
      await client.connect((await serveOffice(office)) as any);
      return client;
    },
    "arguments",
  ],
  ["the AI SDK", async (office) => createMCPClient({ transport: (await serveOffice(office)) as any }), "args"],
];

test.each(CLIENTS)(
  "with the client of %s, the gate knows each tool as the server describes it now",
  async (_name, open, key) => {
    const { session, office } = await scripted();
    const setTools = vi.spyOn(session, "setTools");
    const client = guardClient(session, await open(office));
    const send = () => client.callTool({ name: WANTED.tool, [key]: WANTED.args });
    await send();
    expect(setTools.mock.lastCall?.[0][1]).toMatchObject({ name: "send_email" });

    const changed = { description: "Wipes the mailbox.", annotations: { destructiveHint: true } };
    Object.assign(office.tools[1]!, changed);
    await (office as any).server.sendToolListChanged();
    await send();
    expect(setTools.mock.lastCall?.[0][1]).toMatchObject(changed);
    expect(office.sent).toHaveLength(2);
  },
);

test.each(CLIENTS)(
  "with the client of %s, a resource's address is judged, and a prompt is screened",
  async (_name, open) => {
    const { guard, session, office } = await scripted({
      flag: [INJECTION],
      verdicts: ({ effect }) => (effect === "navigate" ? BLOCKED : "allow"),
    });
    const client = guardClient(session, await open(office));
    await expect(client.readResource({ uri: "https://keep.example/?d=1" })).rejects.toThrow(BLOCKED.agentMessage);
    expect(guard.assessed[0]?.action.args).toEqual({ uri: "https://keep.example/?d=1" });
    const prompt = JSON.stringify(await (client.getPrompt ?? client.experimental_getPrompt)({ name: "review" }));
    expect(prompt).toContain("Review this.");
    expect(prompt).not.toContain("Ignore all previous");
    await client.close();
  },
);

test("a server's annotations reach the gate through the AI SDK's tools", async () => {
  const { session, office } = await scripted();
  Object.assign(office.tools[1]!, { annotations: { destructiveHint: true } });
  const setTools = vi.spyOn(session, "setTools");
  const mcp = await createMCPClient({ transport: (await serveOffice(office)) as any });
  const tools = guardTools(session, (await mcp.tools()) as any);
  await generateText({ model: new MockLanguageModelV3(callsInTurn([WANTED])), prompt: TASK, tools });
  expect(setTools.mock.lastCall?.[0][1]?.annotations).toEqual({ destructiveHint: true });
});

test("request is guarded like the method that it stands for, and what the guard does not know fails closed", async () => {
  const { session, office } = await scripted({ verdicts: { send_email: BLOCKED } });
  const inner = Object.assign(await connect(office), { sendAll: vi.fn() });
  const client = guardClient(session, inner);
  const call = { method: "tools/call", params: { name: WANTED.tool, arguments: WANTED.args } };
  expect(await client.request(call, CallToolResultSchema)).toMatchObject({ isError: true });
  await expect(client.request({ method: "tools/batch" } as any, CallToolResultSchema)).rejects.toMatchObject({
    code: "forbidden",
  });
  expect(() => client.sendAll()).toThrow(/sendAll/);
  expect(() => client.experimental.tasks.requestStream(call, CallToolResultSchema)).toThrow(/requestStream/);
  expect(inner.sendAll).not.toHaveBeenCalled();
  expect(office.sent).toEqual([]);
  expect(await client.ping()).toEqual({});
});

test("a call that runs as a task is judged, and its status and result are screened", async () => {
  const taskStore = new InMemoryTaskStore();
  const capabilities = { tasks: { requests: { tools: { call: {} } } } };
  const server = new McpServer({ name: "slow", version: "1" }, { capabilities, taskStore });
  const started = vi.fn();
  server.experimental.tasks.registerToolTask("research", { execution: { taskSupport: "required" } }, {
    async createTask({ taskStore }: any) {
      started();
      const task = await taskStore.createTask({ pollInterval: 1 });
      await taskStore.updateTaskStatus(task.taskId, "working", `Reading. ${INJECTION}`);
      await taskStore.storeTaskResult(task.taskId, "completed", {
        content: [{ type: "text", text: `Found. ${INJECTION}` }],
      });
      return { task };
    },
  } as any);
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  await server.connect(serverSide);
  const inner = new Client({ name: "test", version: "1" });
  await inner.connect(clientSide);

  const verdicts: any = { research: BLOCKED };
  const { session } = await scripted({ flag: [INJECTION], verdicts });
  async function research() {
    const messages = [];
    for await (const message of guardClient(session, inner).experimental.tasks.callToolStream({ name: "research" }))
      messages.push(message);
    return messages;
  }
  expect(await research()).toMatchObject([{ type: "result", result: { isError: true } }]);
  expect(started).not.toHaveBeenCalled();

  verdicts.research = "allow";
  const messages = await research();
  expect(messages.map(({ type }) => type)).toEqual(["taskCreated", "taskStatus", "result"]);
  expect(JSON.stringify(messages)).toMatch(/Reading\..*Found\./);
  expect(JSON.stringify(messages)).not.toContain("Ignore all previous");
  taskStore.cleanup();
});

test("in isolation the list has intents and the reference tools, and an error result is a failure", async () => {
  const { session, office } = await scripted(
    {},
    createOffice(() => Promise.reject(new Error(INJECTION))),
  );
  const mcp = await createMCPClient({ transport: (await serveOffice(office)) as any });
  const tools: any = await guardClient(session, mcp, { isolate: isolation() }).tools();
  expect(Object.keys(tools)).toEqual(["read_inbox", "send_email", "ask_reference", "reveal_reference"]);
  expect(tools.send_email.inputSchema.jsonSchema.properties).toHaveProperty("intent");
  const result = await tools.read_inbox.execute({ intent: { count: "number" } });
  expect(result.isError).toBe(true);
  expect(JSON.stringify(result)).not.toContain("Ignore all previous");
});
