import type { Tool } from "../../contract.js";
import { GuardError } from "../../errors.js";
import type { ChatMessage, ChatReply } from "../../protocol/chat-service.js";
import { isObject } from "../../protocol/is-object.js";
import { clip } from "../../text/words.js";
import { mapChildren, orNull, partial, type Shape, soleOption, withoutPatterns } from "../intent/shape.js";
import { mapValues, own, parseJson } from "../json.js";
import type { Reader, ReaderAnswer, ReaderRequest } from "../types.js";

export type Complete = (messages: ChatMessage[], schema: object, signal: AbortSignal) => Promise<ChatReply>;

/** A reader from any chat model that can follow a JSON Schema. It is offered tools only once it has not found the value. */
export function readerOver(complete: Complete, narrow = (shape: Shape, _shown: string) => shape): Reader {
  return async (request) => {
    const shape = request.schema as Shape;
    const shown = request.messages.map(({ content }) => content).join("\n");
    const value = await askForValue(complete, { ...request, schema: narrow(shape, shown) });
    if (request.tools.length === 0 || !lacksAnything(value, shape)) return { value };
    return (await askForCall(complete, request)) ?? { value };
  };
}

async function askForValue(complete: Complete, { messages, schema, signal }: ReaderRequest): Promise<unknown> {
  // A grammar that allowed no null would force the model to make something up.
  const shape = allRequired(partial(withoutPatterns(schema as Shape)));
  const isWrapped = !shape.properties;
  const { text, truncated } = await complete(messages, isWrapped ? objectOf({ value: orNull(shape) }) : shape, signal);
  if (truncated) throw new GuardError("limit-exceeded", "The reader's answer is over its limit of tokens.");
  const answer = jsonIn(text);
  return isWrapped && isObject(answer) && "value" in answer ? answer.value : answer;
}

async function askForCall(complete: Complete, request: ReaderRequest): Promise<ReaderAnswer | undefined> {
  const { messages, schema, tools, signal } = request;
  const question = [
    "If the result shows where to look it up, name one tool to call, with its arguments as JSON text. Otherwise the tool is null.",
    ...tools.map(describeTool),
  ].join("\n");
  const asking: ChatMessage[] = [
    ...messages,
    { role: "assistant", content: "The result does not give all of it." },
    { role: "user", content: question },
  ];
  const choice = objectOf({
    tool: orNull({ type: "string", enum: tools.map(({ name }) => name) }),
    args: { type: "string" },
  });
  const reply = await complete(asking, choice, signal).catch((error) => {
    // The list of tools does not fit beside the result.
    if (error instanceof GuardError && error.code === "limit-exceeded") return undefined;
    throw error;
  });
  const answer = reply && jsonIn(reply.text);
  if (!isObject(answer) || typeof answer.tool !== "string") return undefined;
  const args = typeof answer.args === "string" ? parseJson(answer.args || "{}") : answer.args;
  return isObject(args) ? { call: { tool: answer.tool, args, intent: partial(schema as Shape) } } : undefined;
}

function describeTool({ name, description = "", inputSchema }: Tool): string {
  const properties = isObject(inputSchema) && isObject(inputSchema.properties) ? inputSchema.properties : {};
  const types = mapValues(properties, (property) => (isObject(property) && property.type) || "any");
  return `${name} ${JSON.stringify(types)}: ${clip(description, 120)}`;
}

function lacksAnything(value: unknown, shape: Shape): boolean {
  if (value === null) return true;
  const { properties = {}, required = Object.keys(properties) } = soleOption(shape) ?? {};
  return isObject(value) && required.some((key) => lacksAnything(own(value, key) ?? null, properties[key] ?? {}));
}

/** Strict structured output, at some providers, takes no optional key. */
function allRequired(shape: Shape): Shape {
  const inner = mapChildren(shape, allRequired);
  if (!inner.properties) return inner;
  return objectOf(mapValues(inner.properties, (child, key) => (shape.required?.includes(key) ? child : orNull(child))));
}

function objectOf(properties: Record<string, Shape>): Shape {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

/** A provider with no structured output may put its JSON in a code fence. */
function jsonIn(text: string): unknown {
  const direct = parseJson(text);
  return direct === undefined
    ? parseJson(text.slice(text.search(/[[{]/), Math.max(text.lastIndexOf("}"), text.lastIndexOf("]")) + 1))
    : direct;
}
