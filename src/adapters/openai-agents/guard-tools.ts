import type { FunctionTool, ToolGuardrailFunctionOutput, ToolInputGuardrailData } from "@openai/agents";
import type { Admission } from "../../checkpoint/call.js";
import type { Session, Tool } from "../../contract.js";
import { GuardError } from "../../errors.js";
import { parseArguments } from "../chat/conversation.js";
import { asText, checkFrameworkOptions, type FrameworkOptions, type HostTool, HostTools } from "../host-tools.js";

export interface AgentTool {
  type: string;
  name: string;
}

const PASS: ToolGuardrailFunctionOutput = { behavior: { type: "allow" } };

/**
 * Puts the guard around each function tool. Without `onConfirm`, a `confirm` verdict becomes one of the
 * run's `interruptions`.
 */
export function guardTools<T extends AgentTool>(
  session: Session,
  tools: readonly T[],
  options: FrameworkOptions = {},
): T[] {
  checkFrameworkOptions(options);
  requireTypes(tools, ["function"]);
  return wrapTools(session, tools, options).tools;
}

export function requireTypes(tools: readonly AgentTool[], types: string[]): void {
  const index = tools.findIndex(({ type }) => !types.includes(type));
  if (index < 0) return;
  throw new GuardError(
    "invalid-input",
    `tools[${index}] (${tools[index]?.name}) is of type ${tools[index]?.type}, which skips guardrails. To keep it unguarded, add it to the list that the guard returns.`,
  );
}

export function wrapTools<T extends AgentTool>(session: Session, given: readonly T[], options: FrameworkOptions) {
  const functions = given.filter(({ type }) => type === "function") as unknown as FunctionTool[];
  const host = new HostTools(session, options, () => Promise.all(functions.map((tool) => describe(tool, options))));
  const all: AgentTool[] = [...given, ...(host.isolation?.tools ?? []).map(toFunctionTool)];
  const tools = all.map((tool) => (tool.type === "function" ? guardTool(host, tool as FunctionTool, functions) : tool));
  return { host, tools: tools as T[] };
}

/** The guardrail decides, so that the user's time does not count against the tool's timeout. `invoke` runs and observes. */
function guardTool(host: HostTools, tool: FunctionTool, others: FunctionTool[]): FunctionTool {
  const awaitingUser = new Set<string | undefined>();
  const admitted = new Map<string | undefined, { input: string; admission?: Admission }>();

  const needsApproval: FunctionTool["needsApproval"] = async (context, args, callId) => {
    const judged = host.checkpoint.defersToHost ? await host.preview({ tool: tool.name, args, callId }) : undefined;
    const decision = judged?.verdict.decision;
    const needed =
      decision === "confirm" ||
      (await tool.needsApproval(context, (await host.expandedForRule(args)) as never, callId));
    if (needed && decision !== "block") awaitingUser.add(callId);
    return needed;
  };

  async function decide(data: ToolInputGuardrailData): Promise<ToolGuardrailFunctionOutput> {
    const { callId, arguments: input } = data.toolCall;
    const approved = userAnswer(data);
    // With `preApprovalInputGuardrails` this also runs before the user is asked. It runs again after a yes.
    if (awaitingUser.delete(callId) && approved === undefined) return PASS;
    const admission = await host.admit({ tool: tool.name, args: parseArguments(input), callId }, { approved });
    if (admission && "ran" in admission) return { behavior: { type: "rejectContent", message: admission.message } };
    admitted.set(callId, { input, admission });
    return PASS;
  }

  const invoke: FunctionTool["invoke"] = async (context, input, details) => {
    const callId = details?.toolCall?.callId;
    const decided = admitted.get(callId);
    admitted.delete(callId);
    const execute = (name: string, args: unknown) => {
      if (name === tool.name) return tool.invoke(context, asText(args), details);
      return others.find((other) => other.name === name)?.invoke(context, asText(args), { signal: details?.signal });
    };
    const settings = { admission: decided?.input === input ? decided.admission : undefined, signal: details?.signal };
    const { value, failed } = await host.reply(
      { tool: tool.name, args: parseArguments(input), callId },
      execute,
      settings,
    );
    // As text, or the SDK would take a reader's `{ type: "image" }` for an image.
    if (host.isolation) return asText(value);
    if (!failed || !tool.outputSchema) return value;
    if (!tool.errorFunction) throw new Error(asText(value));
    return tool.errorFunction(context, new Error(asText(value)), details);
  };

  // The SDK keeps a tool's namespace in hidden properties.
  const copy: FunctionTool = Object.create(Object.getPrototypeOf(tool), Object.getOwnPropertyDescriptors(tool));
  copy.invoke = invoke;
  if (host.checkpoint.defersToHost || readsArguments(tool.needsApproval)) copy.needsApproval = needsApproval;
  copy.inputGuardrails = [...(tool.inputGuardrails ?? []), { type: "tool_input", name: "umbra-guard", run: decide }];
  if (!host.isolation || host.isIsolationTool(tool.name)) return copy;
  const parameters = host.isolation.withIntent(tool.parameters);
  return Object.assign(copy, { parameters, strict: false, outputSchema: undefined });
}

/** The SDK files an answer under the agent, and under a key of its own when the tool has a namespace or is deferred. */
function userAnswer({
  context,
  agent,
  toolCall: { callId, name, namespace },
}: ToolInputGuardrailData): boolean | undefined {
  const key = namespace === name ? ["deferred_top_level", name] : ["namespaced", namespace, name];
  const question = { toolName: namespace ? JSON.stringify(key) : name, callId, agent };
  return context.isToolApproved(question);
}

/** The SDK turns a plain `true` or `false` into a function with no parameters. */
function readsArguments(rule: (...args: never[]) => unknown): boolean {
  return rule.length > 0;
}

async function describe(tool: FunctionTool, { isolate }: FrameworkOptions): Promise<HostTool> {
  const { name, description, parameters: inputSchema } = tool;
  return { name, description, inputSchema, asksItself: isolate && (await hasOwnChecks(tool)) };
}

async function hasOwnChecks({ needsApproval, isEnabled, inputGuardrails = [], outputGuardrails = [] }: FunctionTool) {
  if (inputGuardrails.length + outputGuardrails.length > 0 || [needsApproval, isEnabled].some(readsArguments))
    return true;
  return (await (needsApproval as () => Promise<boolean>)()) || !(await (isEnabled as () => Promise<boolean>)());
}

/** Isolation answers the call itself, so the tool needs no `invoke`. */
function toFunctionTool({ name, description, inputSchema: parameters }: Tool) {
  const rules = { needsApproval: async () => false, isEnabled: async () => true };
  return { type: "function", name, description, parameters, strict: false, ...rules };
}
