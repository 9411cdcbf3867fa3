import { recordsIn } from "../../checkpoint/arguments.js";
import { encodedLike } from "../chat/attachment.js";
import { type Message, type Part, parseArguments, type Role, type ToolResult, textPart } from "../chat/conversation.js";

type Item = Record<string, unknown>;

/** Reads a run's input. `replace` changes `copy`, and never the run's history. */
export function readItems(input: string | readonly object[]) {
  const items: Item[] = typeof input === "string" ? [{ role: "user", content: input }] : recordsIn(input);
  const copy = items.map((item) =>
    Array.isArray(item.content)
      ? { ...item, content: recordsIn(item.content).map((part) => ({ ...part })) }
      : { ...item },
  );
  const calls = new Map<unknown, unknown>();
  const messages = copy.map((item: Item): Message => {
    const role = item.role as Role | undefined;
    if (role) {
      const { content } = item;
      return {
        role,
        parts: typeof content === "string" ? [textPart(item, "content")] : recordsIn(content).flatMap(partsOf),
      };
    }
    if (item.type === "function_call") calls.set(item.callId, parseArguments(item.arguments));
    if (item.type !== "function_call_result") return { parts: otherResults([item]) };
    const { name, callId, output: value } = item as { name: string; callId: string; output: unknown };
    const replace = (output: unknown) => Object.assign(item, { output });
    return { parts: [{ kind: "result", tool: name, args: calls.get(callId), callId, value, replace }] };
  });
  return { copy, messages };
}

/** The results of hosted tools, and of a computer, a shell or an editor. */
export function otherResults(items: readonly object[]): ToolResult[] {
  return recordsIn(items)
    .filter(({ type }) =>
      /^(?:hosted_tool_call|computer_call_result|(?:shell|apply_patch)_call_output)$/.test(String(type)),
    )
    .map(({ type, name = type, arguments: args, output, providerData }) => ({
      kind: "result",
      tool: String(name),
      args: parseArguments(args),
      value: output ?? providerData,
    }));
}

function partsOf(part: Item): Part[] {
  if (typeof part.text === "string") return [textPart(part, "text")];
  if (part.type === "refusal") return [];
  const replace = (clean: string) => Object.assign(part, { file: encodedLike(part.file, clean) });
  return [{ kind: "file", data: part.file ?? part, replace }];
}
