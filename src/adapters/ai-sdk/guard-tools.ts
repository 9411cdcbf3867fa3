import { jsonSchema } from "ai";
import { recordsIn } from "../../checkpoint/arguments.js";
import type { Call } from "../../checkpoint/call.js";
import type { Session } from "../../contract.js";
import { GuardError } from "../../errors.js";
import { isObject } from "../../protocol/is-object.js";
import { asText, checkFrameworkOptions, type FrameworkOptions, HostTools } from "../host-tools.js";
import { withProgress } from "../with-progress.js";
import { type CallContext, describeTool, type SdkTool, validate, withIntent, withoutReferences } from "./sdk-tool.js";

type ApprovalStatus = { type: "not-applicable" } | { type: "denied" | "user-approval"; reason?: string };
type ApprovalPolicy = (input: unknown, context: CallContext) => Promise<ApprovalStatus>;
type Report = (value: unknown) => Promise<void>;

/** A property, so that it survives a host's own `{ ...tool }`. */
const POLICY = Symbol("umbra-guard.approval");

/**
 * Puts the guard around each tool. A refused call throws the guard's message, which the model sees as a
 * tool error. Without `onConfirm`, a `confirm` verdict becomes one of the SDK's approval requests.
 */
export function guardTools<Tools extends Record<string, object>>(
  session: Session,
  tools: Tools,
  options: FrameworkOptions = {},
): Tools {
  checkFrameworkOptions(options);
  const elsewhere = Object.keys(tools).find((name) => typeof (tools[name] as SdkTool).execute !== "function");
  if (elsewhere !== undefined) {
    throw new GuardError(
      "invalid-input",
      `tools.${elsewhere} has no execute function, so the guard can't stop it. guardChat takes such a tool, and observes its results.`,
    );
  }
  return wrapTools(session, tools, options).tools;
}

export function wrapTools<Tools extends Record<string, object>>(
  session: Session,
  given: Tools,
  options: FrameworkOptions,
): { host: HostTools; tools: Tools } {
  const originals = new Map(Object.entries(given) as [string, SdkTool][]);
  const host = new HostTools(session, options, () =>
    Promise.all([...originals].map((entry) => describeTool(...entry))),
  );
  const { isolation } = host;
  const own = [...originals].map(([name, tool]) => {
    if (!tool.execute) return [name, withoutReferences(tool)];
    return [name, guardTool(host, originals, name, isolation ? withIntent(tool, isolation) : tool)];
  });
  const added = (isolation?.tools ?? []).map(({ name, description, inputSchema = {} }) => [
    name,
    guardTool(host, originals, name, { description, inputSchema: jsonSchema(inputSchema) }),
  ]);
  return { host, tools: Object.fromEntries([...own, ...added]) };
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
  const toolContext = isObject(request.toolsContext) ? request.toolsContext[toolName] : undefined;
  const context = { toolCallId, messages: request.messages, context: toolContext };
  return tool[POLICY] ? tool[POLICY](input, context) : ownStatus(tool, input, context);
}

function guardTool(host: HostTools, originals: Map<string, SdkTool>, name: string, tool: SdkTool): SdkTool {
  const callOf = (args: unknown, context: CallContext): Call => ({ tool: name, args, callId: context.toolCallId });

  async function execute(input: unknown, context: CallContext, report?: Report) {
    const run = async (called: string, args: unknown) => {
      const original = originals.get(called);
      if (!original?.execute) throw new Error("There is no such tool.");
      const parsed = host.isolation ? await validate(original, args) : { success: true as const, value: args };
      if (!parsed.success) throw parsed.error;
      return lastOf(original.execute(parsed.value, context), report);
    };
    const signal = context.abortSignal;
    // A stopped call stays unobserved, so that a partial result in the chat's history is screened there.
    const settings = { approved: userApproved(context), signal, isControlFlow: () => signal?.aborted === true };
    const { value, failed } = await host.reply(callOf(input, context), run, settings);
    if (failed) throw new Error(asText(value));
    return value;
  }

  /** Earlier values are for the interface. The model gets only the last. */
  async function* stream(input: unknown, context: CallContext) {
    yield* withProgress((report) => execute(input, context, report));
  }

  const streams = !host.isolation && Object.prototype.toString.call(tool.execute) === "[object AsyncGeneratorFunction]";
  const guarded = {
    ...tool,
    execute: streams ? stream : (input: unknown, context: CallContext) => execute(input, context),
  };

  const own: ApprovalPolicy = async (input, context) =>
    ownStatus(tool, typeof tool.needsApproval === "function" ? await host.expandedForRule(input) : input, context);
  const policy: ApprovalPolicy = async (input, context) => {
    if (!host.checkpoint.defersToHost) return own(input, context);
    // The SDK asks again after a yes, and version 6 denies a call that no longer needs one. `execute` has the last word.
    if (userApproved(context)) return { type: "user-approval" };
    const verdict = (await host.preview(callOf(input, context)))?.verdict;
    if (verdict?.decision === "block") return { type: "denied", reason: verdict.agentMessage };
    if (verdict?.decision === "confirm") return { type: "user-approval", reason: verdict.reason };
    return own(input, context);
  };
  const needsApproval = async (input: unknown, context: CallContext) => {
    const { type } = await policy(input, context);
    // `needsApproval` can't deny. The tool's own rule still holds, in case `execute` finds the call allowed.
    return (type === "denied" ? (await own(input, context)).type : type) === "user-approval";
  };
  return Object.assign(guarded, { needsApproval, [POLICY]: policy });
}

async function ownStatus({ needsApproval }: SdkTool, input: unknown, context: CallContext): Promise<ApprovalStatus> {
  const needed = typeof needsApproval === "function" ? await needsApproval(input, context) : needsApproval;
  return { type: needed ? "user-approval" : "not-applicable" };
}

/** Only the last message counts, as in the SDK: a yes from an earlier turn is spent. */
function userApproved({ toolCallId, messages = [] }: CallContext): boolean {
  const approvalIds = recordsIn(messages.at(-1)?.content)
    .filter((part) => part.type === "tool-approval-response" && part.approved === true)
    .map((part) => part.approvalId);
  if (approvalIds.length === 0) return false;
  // Some providers number their calls afresh in every turn, so a yes whose call has a result belongs to an older call.
  const parts = messages.flatMap(({ content }) => recordsIn(content)).filter((part) => part.toolCallId === toolCallId);
  const request = parts.at(-1);
  return request?.type === "tool-approval-request" && !request.isAutomatic && approvalIds.includes(request.approvalId);
}

async function lastOf(output: unknown, report?: Report): Promise<unknown> {
  if (!isObject(output) || !(Symbol.asyncIterator in output)) return output;
  let last: unknown;
  for await (last of output as AsyncIterable<unknown>) await report?.(last);
  return last;
}
