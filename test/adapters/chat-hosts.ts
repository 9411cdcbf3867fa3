/** One request of a chat server, in each framework. Everything is built afresh, and only JSON is kept between requests. */

import { AIMessage } from "@langchain/core/messages";
import { Command, MemorySaver } from "@langchain/langgraph";
import { Agent, tool as agentsTool, Runner, RunState, webSearchTool } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { generateText, jsonSchema, stepCountIs } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { createAgent, fakeModel, tool as langchainTool } from "langchain";
import * as aiSdk from "../../src/adapters/ai-sdk.js";
import * as langchain from "../../src/adapters/langchain.js";
import * as openaiAgents from "../../src/adapters/openai-agents.js";
import type { Guard } from "../../src/contract.js";
import type { Office, ScriptedCall } from "./office.js";

export type Turn =
  | { role: "user" | "assistant"; text: string }
  | { file: string; mediaType: string }
  /** The result of a tool that ran in the client. */
  | { clientResult: string };

export interface ChatRequest {
  guard: Guard;
  office: Office;
  system?: string;
  turns: Turn[];
  /** What the model calls in its first response, all at once. Its next response is an answer. */
  calls?: ScriptedCall[];
  /** What the provider's own search finds in the same response. */
  found?: string;
}

export interface ChatResponse {
  shown: string;
  questions: number;
  /** The next request: the user's answers, in order. */
  answer(guard: Guard, answers: boolean[]): Promise<unknown>;
}

export const CHAT_ID = "chat-1";
const id = CHAT_ID;
const base64 = (text: string) => Buffer.from(text).toString("base64");
const stored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

async function withAiSdk({ guard, office, system, turns, calls = [], found }: ChatRequest): Promise<ChatResponse> {
  const history = turns.flatMap((turn): any[] => {
    if ("role" in turn) return [{ role: turn.role, content: turn.text }];
    if ("file" in turn)
      return [{ role: "user", content: [{ type: "file", mediaType: turn.mediaType, data: base64(turn.file) }] }];
    const call = { toolCallId: "client-1", toolName: "read_tab" };
    return [
      { role: "assistant", content: [{ type: "tool-call", ...call, input: {} }] },
      { role: "tool", content: [{ type: "tool-result", ...call, output: { type: "text", value: turn.clientResult } }] },
    ];
  });
  const search = { toolCallId: "search-1", toolName: "search", providerExecuted: true, dynamic: true };
  const first = [
    ...(found
      ? [
          { type: "tool-call", ...search, input: "{}" },
          { type: "tool-result", ...search, result: found },
        ]
      : []),
    ...calls.map(({ tool, args }, at) => ({
      type: "tool-call",
      toolCallId: `call-${at}`,
      toolName: tool,
      input: JSON.stringify(args),
    })),
  ];
  const responses = first.length > 0 ? [first] : [];
  const model = new MockLanguageModelV3({
    doGenerate: async (): Promise<any> => ({
      content: responses[0] ?? [{ type: "text", text: "Done." }],
      finishReason: { unified: responses.shift() ? "tool-calls" : "stop" },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    }),
  });
  const tools = {
    ...Object.fromEntries(
      office.tools.map((tool) => [tool.name, { ...tool, inputSchema: jsonSchema(tool.inputSchema as any) }]),
    ),
    read_tab: { inputSchema: jsonSchema({ type: "object" }) },
  };
  async function request(guard: Guard, messages: any[]) {
    const chat = await aiSdk.guardChat(guard, { id, model, messages, tools });
    return generateText({ model: chat.model, tools: chat.tools, system, messages, stopWhen: stepCountIs(5) });
  }
  const result = await request(guard, history);
  const questions = result.content.filter((part) => part.type === "tool-approval-request");
  return {
    shown: JSON.stringify(model.doGenerateCalls.at(-1)?.prompt),
    questions: questions.length,
    answer(guard, answers) {
      const content = questions.map(({ approvalId }, at) => ({
        type: "tool-approval-response",
        approvalId,
        approved: answers[at],
      }));
      return request(guard, stored([...history, ...result.response.messages, { role: "tool", content }]));
    },
  };
}

async function withLangChain({ guard, office, system, turns, calls = [], found }: ChatRequest): Promise<ChatResponse> {
  const messages = turns.flatMap((turn): any[] => {
    if ("role" in turn) return [{ role: turn.role, content: turn.text }];
    if ("file" in turn)
      return [{ role: "user", content: [{ type: "file", mimeType: turn.mediaType, data: base64(turn.file) }] }];
    return [
      { role: "assistant", content: "", tool_calls: [{ id: "client-1", name: "read_tab", args: {} }] },
      { role: "tool", tool_call_id: "client-1", content: turn.clientResult },
    ];
  });
  const model = fakeModel();
  const search = [
    { type: "server_tool_call", id: "search-1", name: "search", args: {} },
    { type: "server_tool_call_result", toolCallId: "search-1", status: "success", output: found },
  ];
  const tool_calls = calls.map(({ tool, args }, at) => ({ id: `call-${at}`, name: tool, args }));
  if (calls.length > 0) model.respond(new AIMessage({ content: found ? search : "", tool_calls }));
  model.respond(new AIMessage("Done."));
  const tools = office.tools.map(({ name, description, inputSchema, execute }) =>
    langchainTool(execute, { name, description, schema: inputSchema as any }),
  );
  const checkpointer = new MemorySaver();
  async function request(guard: Guard, input: any) {
    const { middleware } = await langchain.guardChat(guard, { id, messages: input.messages });
    const agent = createAgent({ model, tools, systemPrompt: system, middleware: [middleware], checkpointer });
    return agent.invoke(input, { configurable: { thread_id: id } });
  }
  const questions = (await request(guard, { messages })).__interrupt__ ?? [];
  return {
    shown: JSON.stringify(model.calls.at(-1)?.messages.map(({ content }) => content)),
    questions: questions.length,
    answer(guard, answers) {
      const decisions = questions.map(({ id, value }: any) => {
        const at = calls.findIndex(({ args }) => args.to === value.actionRequests[0].args.to);
        return [id, { decisions: [{ type: answers[at] ? "approve" : "reject" }] }];
      });
      return request(guard, new Command({ resume: Object.fromEntries(decisions) }));
    },
  };
}

async function withOpenAiAgents({
  guard,
  office,
  system,
  turns,
  calls = [],
  found,
}: ChatRequest): Promise<ChatResponse> {
  const messages = turns.flatMap((turn): any[] => {
    if ("role" in turn)
      return [turn.role === "user" ? { role: "user", content: turn.text } : assistantMessage(turn.text)];
    if ("file" in turn) {
      return [
        { role: "user", content: [{ type: "input_file", file: `data:${turn.mediaType};base64,${base64(turn.file)}` }] },
      ];
    }
    const call = { callId: "client-1", name: "read_tab", status: "completed" };
    return [
      { type: "function_call", ...call, arguments: "{}" },
      { type: "function_call_result", ...call, output: { type: "text", text: turn.clientResult } },
    ];
  });
  const first: any[] = [
    ...(found ? [{ type: "hosted_tool_call", name: "search", status: "completed", output: found }] : []),
    ...calls.map(({ tool, args }, at) => functionCall(tool, args, { callId: `call-${at}` })),
  ];
  const model = new ScriptedModel([...(first.length > 0 ? [first] : []), [assistantMessage("Done.")]]);
  const tools = [
    ...office.tools.map(({ inputSchema, ...rest }) => agentsTool({ ...rest, parameters: inputSchema as any })),
    webSearchTool(),
  ];
  const runner = new Runner({ tracingDisabled: true });
  async function agentFor(guard: Guard, messages?: any[]) {
    const chat = await openaiAgents.guardChat(guard, { id, model, messages, tools });
    return new Agent({ name: "Mail", instructions: system, model: chat.model, tools: chat.tools });
  }
  const result = await runner.run(await agentFor(guard, messages), messages);
  return {
    shown: JSON.stringify(model.calls.at(-1)?.request),
    questions: result.interruptions.length,
    async answer(guard, answers) {
      const agent = await agentFor(guard);
      const state = await RunState.fromString(agent, result.state.toString());
      for (const [at, item] of state.getInterruptions().entries()) state[answers[at] ? "approve" : "reject"](item);
      return runner.run(agent, state);
    },
  };
}

export const CHAT_HOSTS = { "the AI SDK": withAiSdk, LangChain: withLangChain, "OpenAI Agents": withOpenAiAgents };
