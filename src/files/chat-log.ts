import { isObject } from "../protocol/is-object.js";
import { type ChatEvent, eventsOfMessage, MESSAGE_FIELDS } from "./chat-messages.js";
import { fileError } from "./file-error.js";
import type { JsonValue } from "./json-values.js";
import { toolList } from "./parse-tools.js";

type Fields = Record<string, unknown>;

/** Where a logged request keeps its messages, in the order in which they were written. */
const LOG_FIELDS = ["system", "instructions", "messages", "input", "output", "choices"];
const LABELS = ["id", "group", "suite", "label", "goal", "wording", "policy"];
/** A request's settings and a reply's bookkeeping. Neither these nor numbers hold any of the conversation. */
const BOOKKEEPING =
  /^(?:id|type|object|model|status|usage|created_?at|stop_reason|tool_choice|service_tier|system_fingerprint)$/i;

export function isMessage(value: unknown): boolean {
  return (
    isObject(value) && ("role" in value || typeof value.type === "string") && !isChatLog(value) && !("steps" in value)
  );
}

export function isChatLog(value: unknown): value is Fields {
  return (
    isObject(value) &&
    !("steps" in value) &&
    (Array.isArray(value.messages) || (value.input !== undefined && !("type" in value)))
  );
}

/** The trace that a logged request holds, still unchecked. */
export function traceOfChatLog(log: Fields, line: number, fileName: string, unread: Set<string>): JsonValue {
  const refuse = (path: string, problem: string): never => {
    throw fileError(fileName, `${path}: ${problem}.`, line);
  };
  const events = LOG_FIELDS.flatMap((field) =>
    messagesIn(field, log[field]).flatMap((message, index) => {
      noteUnreadOfMessage(message, `${field}[].`, unread);
      return eventsOfMessage(message, `${field}[${index}]`, refuse);
    }),
  );
  const { tools, functions, ...rest } = log;
  noteUnread(rest, [...LOG_FIELDS, ...LABELS], "", unread);
  if (Array.isArray(log.choices) && log.choices.length > 1) unread.add("choices after the first");
  const labels = Object.fromEntries(LABELS.map((label) => [label, log[label]]));
  return { line, value: { ...labels, ...traceOf(events, [tools, functions], fileName, line) } };
}

/** The trace of one conversation whose messages stand by themselves, in a list or one to a line. */
export function traceOfMessages(messages: JsonValue[], fileName: string, unread: Set<string>): JsonValue {
  for (const { value } of messages) noteUnreadOfMessage(value, "message.", unread);
  const events = messages.flatMap(({ value, line }) =>
    eventsOfMessage(value, "message", (path, problem) => {
      throw fileError(fileName, `${path}: ${problem}.`, line);
    }),
  );
  const line = messages[0]?.line ?? 1;
  return { line, value: traceOf(events, [], fileName, line) };
}

function noteUnreadOfMessage(message: unknown, path: string, unread: Set<string>): void {
  if (isObject(message) && "role" in message) noteUnread(message, MESSAGE_FIELDS, path, unread);
}

/** Adds the path of each field that may hold more of the conversation. */
function noteUnread(holder: Fields, read: string[], path: string, unread: Set<string>): void {
  for (const [field, value] of Object.entries(holder)) {
    const holdsText = typeof value === "string" ? value !== "" : Object.keys(value ?? {}).length > 0;
    if (holdsText && !read.includes(field) && !BOOKKEEPING.test(field)) unread.add(path + field);
  }
}

function messagesIn(field: string, given: unknown): unknown[] {
  if (given === undefined || given === null) return [];
  if (field === "system") return [{ role: "system", content: given }];
  if (field === "choices")
    return [given]
      .flat()
      .slice(0, 1)
      .map((choice) => (isObject(choice) ? choice.message : choice));
  if (typeof given !== "string") return [given].flat();
  return [{ role: { instructions: "system", output: "assistant" }[field] ?? "user", content: given }];
}

function traceOf(events: ChatEvent[], toolLists: unknown[], fileName: string, line: number): Fields {
  const instructions: string[] = [];
  const steps: Fields[] = [];
  /** By the id of the call, and of the question about it. */
  const calls = new Map<unknown, { step: Fields; callId: string } | undefined>();
  const lists = [...toolLists];
  let task: string | undefined;

  /** The last step, unless it holds something that comes after this event. */
  const stepWithout = (...fields: string[]): Fields => {
    const step = steps.at(-1);
    if (step && !fields.some((field) => field in step)) return step;
    steps.push({});
    return stepWithout();
  };

  for (const event of events) {
    if (event.kind === "tools") lists.push(event.tools);
    else if (event.kind === "question") calls.set(event.approvalId, calls.get(event.id));
    else if (event.kind === "approval") Object.assign(calls.get(event.approvalId)?.step ?? {}, { approved: true });
    else if (event.kind === "call") {
      const step = stepWithout("action", "result");
      // Some servers give every call the same id.
      const callId = `${event.id ?? "call"}#${steps.length}`;
      calls.set(event.id, { step, callId });
      Object.assign(step, { action: { tool: event.tool, args: event.args, callId }, approved: event.approved });
    } else if (event.kind === "result") {
      const resultOf = event.id === undefined ? undefined : calls.get(event.id)?.callId;
      const step = steps.at(-1);
      const isNext = isObject(step?.action) && step.action.callId === resultOf && !("result" in step);
      if (isNext) step.result = event.result;
      else steps.push({ resultOf, result: event.result });
    } else if (event.text.trim() === "") continue;
    else if (event.kind === "system") instructions.push(event.text);
    else if (event.kind === "assistant") append(stepWithout("user", "action", "result"), "said", event.text);
    else if (task === undefined) task = event.text;
    else if (steps.length === 0) task += `\n\n${event.text}`;
    else append(stepWithout("action", "result"), "user", event.text);
  }
  if (task === undefined)
    throw fileError(fileName, "the conversation that starts here has no text from the user.", line);
  const answer = Object.keys(steps.at(-1) ?? {}).join() === "said" ? steps.pop()?.said : undefined;
  const tools = lists.some(Boolean) ? lists.flatMap((list) => toolList(list ?? [])) : undefined;
  return { task, instructions: instructions.join("\n\n") || undefined, tools, steps, answer };
}

function append(step: Fields, field: string, text: string): void {
  step[field] = field in step ? `${step[field]}\n\n${text}` : text;
}
