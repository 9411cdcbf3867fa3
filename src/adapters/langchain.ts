import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { type AgentMiddleware, createMiddleware, type HITLRequest, type HITLResponse, ToolMessage } from "langchain";
import type { Action, Session, Tool } from "../contract.js";
import { type Admission, type Call, Checkpoint, declined, type Judged, keyOf } from "./core/checkpoint.js";
import { isRecord } from "./core/json.js";
import type { AdapterOptions } from "./core/options.js";

export type { AdapterOptions };

/**
 * Middleware for `createAgent`. A refused call becomes an error `ToolMessage`. Without `onConfirm`, a
 * `confirm` verdict interrupts the run as `humanInTheLoopMiddleware` does, if the run has a checkpointer.
 */
export function guardMiddleware(session: Session, options: AdapterOptions = {}): AgentMiddleware {
  const tools = new Map<string, object>();
  const checkpoint = new Checkpoint(session, options, () => [...tools].map((entry) => describe(...entry)));
  const learn = (tool: unknown) => isRecord(tool) && typeof tool.name === "string" && tools.set(tool.name, tool);
  let heldCalls: Promise<Set<string>> | undefined;

  /** A resumed run starts the call again. The user's answer must count even if the verdict has since become `allow`. */
  async function admitByInterrupt(call: Call, interrupt: (request: HITLRequest) => unknown): Promise<Admission> {
    heldCalls ??= findHeldCalls(session).catch(() => new Set());
    const held = await heldCalls;
    const judged = await checkpoint.preview(call);
    if (!judged) return checkpoint.admit([call]);
    const key = keyOf(judged.action);
    if (judged.verdict.decision !== "confirm" && !held.has(key)) return checkpoint.admit([call]);

    held.add(key);
    const response = interrupt(approvalRequest(judged)) as Partial<HITLResponse> | undefined;
    held.delete(key);
    return response?.decisions?.[0]?.type === "approve" ? checkpoint.admit([call], () => true) : declined();
  }

  return createMiddleware({
    name: "UmbraGuard",

    wrapModelCall(request, handler) {
      request.tools.forEach(learn);
      return handler(request);
    },

    async wrapToolCall(request, handler) {
      const { toolCall, runtime } = request;
      learn(request.tool);
      const call = { tool: toolCall.name, args: toolCall.args, callId: toolCall.id };
      const canInterrupt = checkpoint.defersToHost && runtime.configurable?.__pregel_checkpointer;
      const admission = await (canInterrupt && runtime.interrupt
        ? admitByInterrupt(call, runtime.interrupt)
        : checkpoint.admit([call]));
      const errorMessage = (content: string) =>
        new ToolMessage({ content, name: toolCall.name, tool_call_id: toolCall.id ?? "", status: "error" });
      if (!admission.admitted) return errorMessage(admission.message);

      try {
        runtime.signal?.throwIfAborted();
        return await observeOutput(checkpoint, admission.actions, await handler(request));
      } catch (error) {
        if (runtime.signal?.aborted || (isRecord(error) && error.is_bubble_up)) throw error;
        // Under any tool middleware a thrown error ends the run. Without one the model would be told, so tell it.
        return errorMessage(String(await checkpoint.observeError(admission.actions, error)));
      }
    },
  });
}

/** A tool answers with a message, or with a `Command` that holds messages. */
async function observeOutput<T>(checkpoint: Checkpoint, actions: Action[], output: T): Promise<T> {
  const { update } = output as { update?: unknown };
  const updates = Array.isArray(update) ? Object.fromEntries(update) : update;
  const messages = [isRecord(updates) ? updates.messages : output].flat().filter(hasContent);
  const contents = messages.map(({ content }) => content);
  const cleaned =
    contents.length === 1
      ? [await checkpoint.observe(actions, contents[0])]
      : await checkpoint.observe(actions, contents);
  for (const [index, message] of messages.entries()) {
    message.content = cleaned[index];
    // A checkpointer saves a message's constructor arguments.
    if (isRecord(message.lc_kwargs)) message.lc_kwargs.content = message.content;
  }
  return output;
}

function hasContent(message: unknown): message is Record<string, unknown> {
  return isRecord(message) && "content" in message;
}

/** The calls that wait for the user, which an earlier process may have asked about. */
async function findHeldCalls(session: Session): Promise<Set<string>> {
  const { calls } = await session.inspect();
  return new Set(
    calls.filter((call) => call.decision === "confirm" && !call.approved).map((call) => keyOf(call.action)),
  );
}

function approvalRequest({ action, verdict }: Judged): HITLRequest {
  return {
    actionRequests: [{ name: action.tool, args: action.args, description: verdict.reason }],
    reviewConfigs: [{ actionName: action.tool, allowedDecisions: ["approve", "reject"] }],
  };
}

function describe(name: string, { description, schema }: { description?: string; schema?: object }): Tool {
  return { name, description, inputSchema: schema && toJsonSchema(schema as never) };
}
