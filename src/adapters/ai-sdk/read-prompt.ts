import { recordsIn } from "../../checkpoint/arguments.js";
import { isObject } from "../../protocol/is-object.js";
import { encodedLike } from "../chat/attachment.js";
import { type Message, type Part, type Role, textPart } from "../chat/conversation.js";

type Fields = Record<string, unknown>;

/** Reads the SDK's messages, or the prompt that it makes of them. `replace` changes `copy`, and never what was given. */
export function readPrompt(prompt: readonly { role: string; content: unknown }[]) {
  const copy = prompt.map((message) => ({
    ...message,
    content: Array.isArray(message.content) ? recordsIn(message.content).map((part) => ({ ...part })) : message.content,
  }));
  const calls = new Map<unknown, unknown>();
  const messages = copy.map((message): Message => {
    const role = message.role === "tool" ? undefined : (message.role as Role);
    if (typeof message.content === "string") return { role, parts: [textPart(message, "content")] };
    return { role, parts: recordsIn(message.content).flatMap((part) => partsOf(part, role, calls)) };
  });
  return { copy, messages };
}

/** The user was shown an answer checked and expanded. The model gets back what it wrote. */
function restoreWritten(part: Fields): boolean {
  const { umbra, ...providerOptions } = isObject(part.providerOptions) ? part.providerOptions : ({} as Fields);
  if (!isObject(umbra) || typeof umbra.written !== "string") return false;
  Object.assign(part, { text: umbra.written, providerOptions });
  return true;
}

function partsOf(part: Fields, role: Role | undefined, calls: Map<unknown, unknown>): Part[] {
  const shown = String(part.text);
  if (role === "assistant" && restoreWritten(part)) {
    return part.type === "text" ? [{ kind: "text", text: shown, replace() {} }] : [];
  }
  if (part.type === "text") return [textPart(part, "text")];
  if (part.type === "tool-call") calls.set(part.toolCallId, part.input);
  if (role === "user") return [filePart(part)];
  const { output } = part;
  if (part.type !== "tool-result" || !isObject(output) || !("value" in output)) return [];
  const replace = (value: unknown) => {
    const isWithheld = typeof value === "string" && output.type === "content";
    part.output = isWithheld ? { type: "text", value } : { ...output, value };
  };
  return [
    {
      kind: "result",
      tool: String(part.toolName),
      args: calls.get(part.toolCallId),
      callId: String(part.toolCallId),
      value: output.value,
      replace: role === "assistant" ? undefined : replace,
    },
  ];
}

/** Version 7 wraps a file's data in an object that names its form. */
function filePart(part: Fields): Part {
  const tagged = isObject(part.data) && typeof part.data.type === "string" ? part.data : undefined;
  const text = typeof tagged?.text === "string" ? tagged.text : undefined;
  const data = (tagged ?? part).data ?? tagged ?? part.image;
  return {
    kind: "file",
    mediaType: part.mediaType as string | undefined,
    text,
    data,
    replace(clean) {
      if (text !== undefined) part.data = { ...tagged, text: clean };
      else part.data = tagged ? { ...tagged, data: encodedLike(data, clean) } : encodedLike(data, clean);
    },
  };
}
