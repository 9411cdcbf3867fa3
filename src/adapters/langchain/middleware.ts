import { AIMessage, type SystemMessage } from "@langchain/core/messages";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { type AgentMiddleware, createMiddleware, type HITLRequest, type HITLResponse, ToolMessage } from "langchain";
import type { Call, CallSettings } from "../../checkpoint/call.js";
import { keyOf } from "../../checkpoint/checkpoint.js";
import type { Isolation, Reply } from "../../checkpoint/isolation.js";
import { DECLINED } from "../../checkpoint/messages.js";
import type { Session, Tool } from "../../contract.js";
import { isObject } from "../../protocol/is-object.js";
import { Conversation } from "../chat/conversation.js";
import { asText, type FrameworkOptions, HostTools } from "../host-tools.js";
import { providerResults, readMessages } from "./read-messages.js";

interface AgentTool {
  name: string;
  description?: string;
  schema?: object;
  metadata?: { annotations?: object };
}

export function middlewareFor(
  session: Session,
  options: FrameworkOptions,
  { followsChat }: { followsChat: boolean },
): AgentMiddleware {
  const tools = new Map<string, AgentTool>();
  const learn = (tool: unknown) => isAgentTool(tool) && tools.set(tool.name, tool);
  const host = new HostTools(session, options, () => [...tools.values()].map(describe));
  const conversation = new Conversation(host, (name) => tools.has(name));
  let heldCalls: Promise<Set<string>> | undefined;

  /** A resumed run starts the call again. The user's answer must count even if the verdict has since become `allow`. */
  async function askByInterrupt(
    call: Call,
    interrupt: (request: HITLRequest) => unknown,
  ): Promise<boolean | undefined> {
    heldCalls ??= findHeldCalls(session).catch(() => new Set());
    const held = await heldCalls;
    const { shown, verdict } = (await host.preview(call)) ?? {};
    if (!shown || !verdict || (verdict.decision !== "confirm" && !held.has(keyOf(shown)))) return undefined;

    held.add(keyOf(shown));
    const response = interrupt({
      actionRequests: [{ name: shown.tool, args: shown.args, description: verdict.reason }],
      reviewConfigs: [{ actionName: shown.tool, allowedDecisions: ["approve", "reject"] }],
    }) as Partial<HITLResponse> | undefined;
    held.delete(keyOf(shown));
    return response?.decisions?.[0]?.type === "approve";
  }

  return createMiddleware({
    name: "UmbraGuard",

    async wrapModelCall(given, handler) {
      given.tools.forEach(learn);
      const request = { ...given };
      if (followsChat) {
        const { copy, messages } = readMessages([given.systemMessage, ...given.messages]);
        await conversation.follow(messages);
        const [system, ...rest] = copy;
        request.messages = rest;
        if (system?.text !== given.systemMessage.text) request.systemMessage = system as SystemMessage;
      }
      if (host.isolation) {
        request.tools = withIntent(given.tools, host.isolation);
        request.systemMessage = request.systemMessage.concat(`\n\n${host.isolation.instructions}`);
      }
      const response = await handler(request);
      for (const { tool, args, value } of AIMessage.isInstance(response) ? providerResults(response) : []) {
        await conversation.observeUnread(tool, args, value);
      }
      return response;
    },

    async wrapToolCall(request, handler) {
      const { toolCall, runtime } = request;
      learn(request.tool);
      const call = { tool: toolCall.name, args: host.checkpoint.copyOf(toolCall.args), callId: toolCall.id };
      const messageWith = ({ value, failed }: Reply) =>
        new ToolMessage({
          content: asText(value),
          name: toolCall.name,
          tool_call_id: toolCall.id ?? "",
          status: failed ? "error" : "success",
        });
      const canInterrupt = host.checkpoint.defersToHost && runtime.configurable?.__pregel_checkpointer;
      const approved = canInterrupt && runtime.interrupt ? await askByInterrupt(call, runtime.interrupt) : undefined;
      if (approved === false) return messageWith({ value: DECLINED, failed: true });

      let output: Awaited<ReturnType<typeof handler>> | undefined;
      let failed = false;
      async function execute(name: string, args: Record<string, unknown>) {
        const tool = name === toolCall.name ? request.tool : (tools.get(name) as typeof request.tool);
        failed = false;
        const made = await handler({ ...request, tool, toolCall: { ...toolCall, name, args } });
        if (name === toolCall.name) output ??= made;
        const messages = messagesIn(made);
        failed = messages.some(({ status }) => status === "error");
        return messages.length === 1 ? messages[0]?.content : messages.map(({ content }) => content);
      }
      const isControlFlow = (error: unknown) =>
        Boolean(runtime.signal?.aborted || (isObject(error) && error.is_bubble_up));
      const settings: CallSettings = { approved, signal: runtime.signal, isControlFlow, describe: () => ({ failed }) };
      try {
        const reply = await host.reply(call, execute, settings);
        if (!output) return messageWith(reply);
        const messages = messagesIn(output);
        const contents = messages.length === 1 ? [reply.value] : (reply.value as unknown[]);
        for (const [index, message] of messages.entries()) {
          const content = reply.failed || host.isolation ? asText(reply.value) : contents[index];
          const changes = { content, ...(reply.failed && { status: "error" }) };
          // A checkpointer saves a message's constructor arguments.
          for (const holder of [message, message.lc_kwargs].filter(isObject)) Object.assign(holder, changes);
        }
        return output;
      } catch (error) {
        if (isControlFlow(error)) throw error;
        // Under any tool middleware a thrown error ends the run. Without one the model would be told, so tell it.
        return messageWith({ value: error instanceof Error ? `${error.name}: ${error.message}` : error, failed: true });
      }
    },
  });
}

/** A tool answers with a message, or with a `Command` that holds messages. */
function messagesIn(output: object): Record<string, unknown>[] {
  const { update } = output as { update?: unknown };
  const updates = Array.isArray(update) ? Object.fromEntries(update) : update;
  const messages: unknown[] = [isObject(updates) ? updates.messages : output].flat();
  return messages.filter(isObject).filter((message) => "content" in message);
}

/** The calls that wait for the user, which an earlier process may have asked about. */
async function findHeldCalls(session: Session): Promise<Set<string>> {
  const { calls } = await session.inspect();
  return new Set(
    calls.filter((call) => call.decision === "confirm" && !call.approved).map((call) => keyOf(call.action)),
  );
}

/** Plain definitions, because an agent refuses a second tool of the same name. */
function withIntent<T>(tools: T[], isolation: Isolation): T[] {
  const definitionOf = ({ name, description, inputSchema: schema }: Tool) => ({ name, description, schema }) as T;
  const own = tools.map((tool) => {
    if (!isAgentTool(tool)) return tool;
    const described = describe(tool);
    return definitionOf({
      ...described,
      inputSchema: isolation.withIntent(described.inputSchema ?? { type: "object" }),
    });
  });
  return [...own, ...isolation.tools.map(definitionOf)];
}

/** A provider's own tool is a plain definition. */
function isAgentTool(tool: unknown): tool is AgentTool {
  return isObject(tool) && typeof tool.name === "string" && typeof tool.invoke === "function";
}

/** `@langchain/mcp-adapters` keeps a server's annotations in `metadata`. */
function describe({ name, description, schema, metadata }: AgentTool): Tool {
  return {
    name,
    description,
    inputSchema: schema && toJsonSchema(schema as never),
    annotations: metadata?.annotations,
  };
}
