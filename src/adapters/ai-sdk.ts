import { asSchema } from "ai";
import type { Session, Tool } from "../contract.js";
import { GuardError } from "../errors.js";
import { type Call, Checkpoint } from "./core/checkpoint.js";
import { isRecord } from "./core/json.js";
import type { AdapterOptions } from "./core/options.js";

export type { AdapterOptions };

/** The parts of a tool and of its call that AI SDK 6 and 7 share. */
interface SdkTool {
  description?: unknown;
  inputSchema: Parameters<typeof asSchema>[0];
  needsApproval?: boolean | ((input: unknown, context: CallContext) => boolean | PromiseLike<boolean>);
  execute(input: unknown, context: CallContext): unknown;
}

interface CallContext {
  toolCallId: string;
  messages: readonly { role: string; content: unknown }[];
  context?: unknown;
  abortSignal?: AbortSignal;
}

type ApprovalStatus = { type: "not-applicable" } | { type: "denied" | "user-approval"; reason?: string };
type ApprovalPolicy = (input: unknown, context: CallContext) => Promise<ApprovalStatus>;

/** A property, so that it survives a host's own `{ ...tool }`. */
const POLICY = Symbol("umbra-guard.approval");

/**
 * Puts the guard around each tool. A refused call throws the guard's message, which the model sees as a
 * tool error. Without `onConfirm`, a `confirm` verdict becomes one of the SDK's approval requests.
 */
export function guardTools<Tools extends Record<string, object>>(
  session: Session,
  tools: Tools,
  options: AdapterOptions = {},
): Tools {
  const entries = Object.entries(tools).map(([name, tool]) => [name, requireExecute(name, tool)] as const);
  const checkpoint = new Checkpoint(session, options, () => Promise.all(entries.map((entry) => describe(...entry))));
  return Object.fromEntries(entries.map(([name, tool]) => [name, guardTool(checkpoint, name, tool)])) as never;
}

/** For the `toolApproval` setting of AI SDK 7: approval requests carry the guard's reason, and a `block` is a denial. */
export async function guardApproval(request: {
  toolCall: { toolCallId: string; toolName: string; input: unknown };
  tools: Record<string, object> | undefined;
  toolsContext?: unknown;
  messages: CallContext["messages"];
}): Promise<ApprovalStatus> {
  const { toolCallId, toolName, input } = request.toolCall;
  const tool = (request.tools?.[toolName] ?? {}) as SdkTool & { [POLICY]?: ApprovalPolicy };
  const context = isRecord(request.toolsContext) ? request.toolsContext[toolName] : undefined;
  return (tool[POLICY] ?? ownPolicy(tool))(input, { toolCallId, messages: request.messages, context });
}

function guardTool(checkpoint: Checkpoint, name: string, tool: SdkTool): SdkTool {
  const callOf = (args: unknown, context: CallContext): Call => ({ tool: name, args, callId: context.toolCallId });

  async function admit(input: unknown, context: CallContext) {
    const ask = checkpoint.defersToHost && userApproved(context) ? () => true : undefined;
    const admission = await checkpoint.admit([callOf(input, context)], ask);
    if (!admission.admitted) throw new Error(admission.message);
    // The run may have been stopped while the user was deciding.
    context.abortSignal?.throwIfAborted();
    return admission.actions;
  }

  async function execute(input: unknown, context: CallContext) {
    const actions = await admit(input, context);
    return checkpoint.observe(actions, await checkpoint.attempt(actions, () => lastOf(tool.execute(input, context))));
  }

  /** Earlier values are for the interface. The model gets only the last. */
  async function* stream(input: unknown, context: CallContext) {
    const actions = await admit(input, context);
    let last: unknown;
    try {
      for await (last of tool.execute(input, context) as AsyncIterable<unknown>) yield last;
    } catch (error) {
      throw await checkpoint.observeError(actions, error);
    }
    const clean = await checkpoint.observe(actions, last);
    if (clean !== last) yield clean;
  }

  const streams = Object.prototype.toString.call(tool.execute) === "[object AsyncGeneratorFunction]";
  const guarded = { ...tool, execute: streams ? stream : execute };
  if (!checkpoint.defersToHost) return guarded;

  const policy: ApprovalPolicy = async (input, context) => {
    // The SDK asks again after a yes, and version 6 denies a call that no longer needs one. `execute` has the last word.
    if (userApproved(context)) return { type: "user-approval" };
    const verdict = (await checkpoint.preview(callOf(input, context)))?.verdict;
    if (verdict?.decision === "block") return { type: "denied", reason: verdict.agentMessage };
    if (verdict?.decision === "confirm") return { type: "user-approval", reason: verdict.reason };
    return ownPolicy(tool)(input, context);
  };
  const needsApproval = async (input: unknown, context: CallContext) => {
    const { type } = await policy(input, context);
    // `needsApproval` can't deny. The tool's own rule still holds, in case `execute` finds the call allowed.
    return (type === "denied" ? (await ownPolicy(tool)(input, context)).type : type) === "user-approval";
  };
  return Object.assign(guarded, { needsApproval, [POLICY]: policy });
}

function ownPolicy({ needsApproval }: SdkTool): ApprovalPolicy {
  return async (input, context) => {
    const needed = typeof needsApproval === "function" ? await needsApproval(input, context) : needsApproval;
    return { type: needed ? "user-approval" : "not-applicable" };
  };
}

/** Only the last message counts, as in the SDK: a yes from an earlier turn is spent. */
function userApproved({ toolCallId, messages }: CallContext): boolean {
  const partsOf = (message?: { content: unknown }) =>
    Array.isArray(message?.content) ? message.content.filter(isRecord) : [];
  const approvalIds = partsOf(messages.at(-1))
    .filter((part) => part.type === "tool-approval-response" && part.approved === true)
    .map((part) => part.approvalId);
  if (approvalIds.length === 0) return false;
  return messages
    .flatMap(partsOf)
    .filter((part) => part.type === "tool-approval-request" && !part.isAutomatic)
    .some((part) => part.toolCallId === toolCallId && approvalIds.includes(part.approvalId));
}

function requireExecute(name: string, tool: object): SdkTool {
  if (typeof (tool as Partial<SdkTool>).execute === "function") return tool as SdkTool;
  throw new GuardError(
    "invalid-input",
    `tools.${name} has no execute function, so the guard can't stop it. To keep it unguarded, write { ...guardTools(session, others), ${name} }.`,
  );
}

async function describe(name: string, tool: SdkTool): Promise<Tool> {
  const description = typeof tool.description === "string" ? tool.description : undefined;
  return { name, description, inputSchema: await asSchema(tool.inputSchema).jsonSchema };
}

async function lastOf(output: unknown): Promise<unknown> {
  if (!isRecord(output) || !(Symbol.asyncIterator in output)) return output;
  let last: unknown;
  for await (const value of output as AsyncIterable<unknown>) last = value;
  return last;
}
