import { isObject } from "../protocol/is-object.js";

/** One thing that happened in a chat, whichever API logged it. */
export type ChatEvent =
  | { kind: "system" | "user" | "assistant"; text: string }
  | { kind: "call"; id: unknown; tool: unknown; args: unknown; approved?: boolean }
  /** With no id, something that the agent read without a call, such as an attachment. */
  | { kind: "result"; id?: unknown; result: unknown }
  | { kind: "question"; approvalId: unknown; id: unknown }
  | { kind: "approval"; approvalId: unknown }
  | { kind: "tools"; tools: unknown };

type Fields = Record<string, unknown>;
type Speaker = "system" | "user" | "assistant";
type Refuse = (path: string, problem: string) => never;

const SPEAKERS = new Map<unknown, Speaker>([
  ["system", "system"],
  ["developer", "system"],
  ["user", "user"],
  ["assistant", "assistant"],
  ["tool", "assistant"],
]);
const TEXT = /^(?:text|input_text|output_text|refusal)$/;
const ATTACHMENT = /^(?:(?:input_)?(?:image|file|audio)|image_url|document|search_result|source(?:-url|-document)?)$/;
/** The model's own notes and the host's bookkeeping, which the guard is never shown. */
const UNSEEN = /^(?:(?:redacted_)?thinking|reasoning|step-start|data-.+|mcp_approval_(?:request|response))$/;

/** What `eventsOfMessage` reads of a message that has a role. */
export const MESSAGE_FIELDS = [
  ...["role", "name", "content", "parts", "refusal", "experimental_attachments"],
  ...["tool_calls", "function_call", "tool_call_id", "toolInvocations"],
];

/** Reads a message of OpenAI's, Anthropic's or the AI SDK's, or an item of OpenAI's Responses API. */
export function eventsOfMessage(message: unknown, path: string, refuse: Refuse): ChatEvent[] {
  if (!isObject(message)) return refuse(path, "expected a message, as an object");
  const { role, content, tool_call_id: id = message.name } = message;
  if (role === undefined) {
    return eventsOfItem(message) ?? refuse(path, `has no "role", and ${describeType(message)} that replay reads`);
  }
  if ((role === "tool" || role === "function") && id !== undefined) return [result(id, content)];
  const speaker =
    SPEAKERS.get(role) ?? refuse(`${path}.role`, `${JSON.stringify(role)} is not a role that replay reads`);
  const key = Array.isArray(message.parts) ? "parts" : "content";
  const given = message[key] ?? message.refusal ?? [];
  const parts = typeof given === "string" ? [{ type: "text", text: given }] : given;
  if (!Array.isArray(parts)) return refuse(`${path}.${key}`, "expected a string or a list of parts");
  const calls = [message.tool_calls ?? [], message.function_call ?? []].flat();
  // The AI SDK before version 5 kept these beside the text, and repeats the calls in `parts` if it has them.
  const invocations = key === "parts" ? [] : [message.toolInvocations ?? []].flat();
  const attachments = [message.experimental_attachments ?? []].flat();
  if (role === "tool" && typeof given === "string") return refuse(path, 'has no "tool_call_id"');
  return [
    ...invocations.flatMap(
      (toolInvocation) =>
        eventsOfPart({ toolInvocation }, speaker) ?? refuse(`${path}.toolInvocations`, "expected objects"),
    ),
    ...parts.flatMap(
      (part, index) =>
        (isObject(part) && eventsOfPart(part, speaker)) ||
        refuse(`${path}.${key}[${index}]`, `${describeType(part)} that replay reads`),
    ),
    ...attachments.map((attachment) => result(undefined, attachment)),
    ...calls.map((each) => (isObject(each) ? openAiCall(each) : refuse(`${path}.tool_calls`, "expected objects"))),
  ];
}

function describeType(value: unknown): string {
  return isObject(value) && typeof value.type === "string" ? `"${value.type}" is not a type` : 'has no "type"';
}

function eventsOfPart(part: Fields, speaker: Speaker): ChatEvent[] | undefined {
  const type = String(part.type);
  const text = part.text ?? part.refusal;
  if (TEXT.test(type) && typeof text === "string") return [{ kind: speaker, text }];
  const { approvalId } = part;
  if (type === "tool-approval-request") return [{ kind: "question", approvalId, id: part.toolCallId }];
  if (type === "tool-approval-response") return part.approved === true ? [{ kind: "approval", approvalId }] : [];
  if (UNSEEN.test(type)) return [];
  // Whoever attached it, these are not the user's words.
  if (ATTACHMENT.test(type)) return [{ kind: "result", result: part }];

  // Anthropic
  if (/^(?:\w+_)?tool_use$/.test(type)) return [call(part.id, part.name, part.input)];
  if (/^(?:\w+_)?tool_result$/.test(type)) return [result(part.tool_use_id, part.content)];

  // The AI SDK's model messages, and then its UI messages
  const { toolCallId: id, toolName, input, output } = part;
  if (type === "tool-call" && toolName) return [call(id, toolName, input ?? part.args)];
  if (type === "tool-result" && toolName)
    return [result(id, isObject(output) ? (output.value ?? output) : (output ?? part.result))];
  if (isObject(part.toolInvocation)) {
    const { args: input, result: output, ...rest } = part.toolInvocation;
    return eventsOfPart({ ...rest, type: "dynamic-tool", input, output }, speaker);
  }
  if (type !== "dynamic-tool" && !type.startsWith("tool-")) return undefined;
  if (part.state === "input-streaming") return [];
  const approved = isObject(part.approval) && part.approval.approved === true;
  const made = call(id, toolName ?? type.slice("tool-".length), input, approved);
  const returned = part.errorText ?? output;
  return returned === undefined ? [made] : [made, result(id, returned)];
}

function eventsOfItem(item: Fields): ChatEvent[] | undefined {
  const type = String(item.type);
  const id = item.call_id ?? item.callId ?? item.id;
  if (UNSEEN.test(type)) return [];
  if (type === "mcp_list_tools") return [{ kind: "tools", tools: item.tools }];
  if (/_call_(?:output|result)$/.test(type)) return [result(id, item.output)];
  if (!type.endsWith("_call")) return undefined;
  // A tool that OpenAI runs itself has no name, and its call holds what it returned.
  const { input, code, queries } = item;
  const args = item.arguments ?? item.action ?? item.operation ?? { input, code, queries };
  const made = call(id, item.name ?? type.slice(0, -"_call".length), args, Boolean(item.approval_request_id));
  const returned = item.error ?? item.output ?? item.outputs ?? item.results ?? undefined;
  return returned === undefined ? [made] : [made, result(id, returned)];
}

function openAiCall(given: Fields): ChatEvent {
  const { name, arguments: args, input } = [given.function, given.custom].find(isObject) ?? given;
  return call(given.id ?? name, name, args ?? given.args ?? { input });
}

function call(id: unknown, tool: unknown, args: unknown, isApproved = false): ChatEvent {
  return { kind: "call", id, tool, args, approved: isApproved || undefined };
}

/** A list of text parts is the text that it holds. */
function result(id: unknown, content: unknown): ChatEvent {
  const isText = (part: unknown) => isObject(part) && TEXT.test(String(part.type)) && typeof part.text === "string";
  const isAllText = Array.isArray(content) && content.length > 0 && content.every(isText);
  return { kind: "result", id, result: isAllText ? content.map((part) => part.text).join("\n\n") : (content ?? null) };
}
