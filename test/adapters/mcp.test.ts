import { createMCPClient } from "@ai-sdk/mcp";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { generateText, stepCountIs } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { expect, test, vi } from "vitest";
import { guardClient } from "../../src/adapters/mcp.js";
import { callsInTurn } from "./ai-sdk-model.js";
import { BLOCKED, behavesAsAnAdapter, scripted } from "./conformance.js";
import { INJECTED, INJECTION, type Office, READ, TASK, WANTED } from "./office.js";

const PIXEL = { type: "image", mimeType: "image/png", data: "iVBORw0KGgo=" };

/** Lists one tool a page. */
async function serveOffice({ tools }: Office) {
  const server = new Server({ name: "office", version: "1" }, { capabilities: { tools: {}, resources: {} } });
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
    const at = Number(params?.cursor ?? 0);
    const listed = tools.slice(at, at + 1).map(({ execute: _, ...tool }) => tool as any);
    return { tools: listed, nextCursor: at + 1 < tools.length ? String(at + 1) : undefined };
  });
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const result = await tools.find(({ name }) => name === params.name)?.execute(params.arguments);
    const structured = typeof result === "object" ? { structuredContent: result } : {};
    return { content: [{ type: "text", text: JSON.stringify(result) }, PIXEL], ...structured };
  });
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => ({
    contents: [{ uri: params.uri, text: `Notes. ${INJECTION}` }],
  }));
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  await server.connect(serverSide);
  return clientSide;
}

async function connect(office: Office) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(await serveOffice(office));
  return client;
}

behavesAsAnAdapter(async (session, office, calls, options) => {
  const client = guardClient(session, await connect(office), options);
  await client.listTools({ cursor: (await client.listTools()).nextCursor });
  const shown = [];
  for (const { tool, args } of calls) shown.push(await client.callTool({ name: tool, arguments: args }).catch(String));
  await client.close();
  return JSON.stringify(shown);
});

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
