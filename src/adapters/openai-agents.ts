import type { FunctionTool, ToolGuardrailFunctionOutput, ToolInputGuardrailData } from "@openai/agents";
import type { Action, Session } from "../contract.js";
import { GuardError } from "../errors.js";
import { type Call, Checkpoint } from "./core/checkpoint.js";
import type { AdapterOptions } from "./core/options.js";

export type { AdapterOptions };

const PASS: ToolGuardrailFunctionOutput = { behavior: { type: "allow" } };

/**
 * Adds the guard to each function tool, as a guardrail before and after it. Without `onConfirm`,
 * a `confirm` verdict becomes one of the run's `interruptions`.
 */
export function guardTools<T extends { type: string; name: string }>(
  session: Session,
  tools: readonly T[],
  options: AdapterOptions = {},
): T[] {
  const functions = tools.map(requireFunction);
  const checkpoint = new Checkpoint(session, options, () =>
    functions.map(({ name, description, parameters }) => ({ name, description, inputSchema: parameters })),
  );
  return functions.map((tool) => guardTool(checkpoint, tool) as unknown as T);
}

function guardTool(checkpoint: Checkpoint, tool: FunctionTool): FunctionTool {
  /** `needsApproval` gets parsed arguments and a guardrail gets raw ones, but the guard must see one call. */
  const previewed = new Map<string, { call: Call; pending?: Action }>();
  const running = new Map<string, Action[]>();

  const needsApproval: FunctionTool["needsApproval"] = async (context, args, callId) => {
    const call = { tool: tool.name, args, callId };
    const judged = await checkpoint.preview(call);
    const needed = judged?.verdict.decision === "confirm" || (await tool.needsApproval(context, args, callId));
    const pending = needed && judged?.verdict.decision !== "block" ? judged?.action : undefined;
    if (callId) previewed.set(callId, { call, pending });
    return needed;
  };

  async function before(data: ToolInputGuardrailData): Promise<ToolGuardrailFunctionOutput> {
    const { callId } = data.toolCall;
    const approved = userAnswer(data);
    const preview = previewed.get(callId);
    // With `preApprovalInputGuardrails` this also runs before the user is asked. It runs again after a yes.
    if (preview?.pending && approved === undefined) {
      running.set(callId, [preview.pending]);
      return PASS;
    }
    previewed.delete(callId);

    const call = preview?.call ?? { tool: tool.name, args: parseArguments(data.toolCall.arguments), callId };
    const admission = await checkpoint.admit([call], checkpoint.defersToHost && approved ? () => true : undefined);
    if (!admission.admitted) return replaceWith(admission.message);
    running.set(callId, admission.actions);
    return PASS;
  }

  async function after({ toolCall, output }: ToolInputGuardrailData & { output: unknown }) {
    const actions = running.get(toolCall.callId) ?? [];
    running.delete(toolCall.callId);
    const clean = await checkpoint.observe(actions, output);
    return clean === output ? PASS : replaceWith(clean);
  }

  // The SDK keeps a tool's namespace in hidden properties, and finds its parser by the identity of `invoke`.
  const copy: FunctionTool = Object.create(Object.getPrototypeOf(tool), Object.getOwnPropertyDescriptors(tool));
  if (checkpoint.defersToHost) copy.needsApproval = needsApproval;
  copy.inputGuardrails = [...(tool.inputGuardrails ?? []), { type: "tool_input", name: "umbra-guard", run: before }];
  // Last, because a guardrail that replaces the output skips those after it.
  copy.outputGuardrails = [...(tool.outputGuardrails ?? []), { type: "tool_output", name: "umbra-guard", run: after }];
  return copy;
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

/** The SDK takes `message` as the tool's output, so a structured result keeps its shape and still fits `outputSchema`. */
function replaceWith(output: unknown): ToolGuardrailFunctionOutput {
  return { behavior: { type: "rejectContent", message: output as string } };
}

function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function requireFunction(tool: { type: string; name: string }, index: number): FunctionTool {
  if (tool.type === "function") return tool as FunctionTool;
  throw new GuardError(
    "invalid-input",
    `tools[${index}] (${tool.name}) is of type ${tool.type}, which skips guardrails. To keep it unguarded, write [...guardTools(session, others), tool].`,
  );
}
