import { isObject } from "../protocol/is-object.js";
import { isChatLog, isMessage, traceOfChatLog, traceOfMessages } from "./chat-log.js";
import { checked } from "./checked.js";
import { fileError } from "./file-error.js";
import { type JsonValue, jsonValues } from "./json-values.js";
import type { Trace } from "./trace.js";
import { traceSchema } from "./trace-schema.js";

/** The runs in a decoded file of traces or chat logs. Throws `invalid-input` with the file's name, the line and the field. */
export function parseTraces(content: string, fileName: string, warn?: (message: string) => void): Trace[] {
  const unread = new Set<string>();
  const schema = traceSchema(unread);
  const traces = runsIn(jsonValues(content, fileName)).map((run) => {
    const given = Array.isArray(run) ? traceOfMessages(run, fileName, unread) : asTrace(run, fileName, unread);
    const trace = checked(schema, given, fileName);
    return { ...trace, id: trace.id ?? `${fileName}:${given.line}`, group: trace.group ?? trace.task };
  });
  if (traces.length === 0) throw fileError(fileName, "holds no traces.");
  if (unread.size > 0) warn?.(`${fileName}: these fields are not read: ${[...unread].join(", ")}.`);
  return traces;
}

/** Bare messages that follow each other, in one list or in none, are one run. */
function runsIn(values: JsonValue[]): (JsonValue | JsonValue[])[] {
  const runs: (JsonValue | JsonValue[])[] = [];
  for (const each of values) {
    const { value, line, list } = each;
    const last = runs.at(-1);
    if (isObject(value) && Array.isArray(value.traces))
      for (const trace of value.traces) runs.push({ value: trace, line });
    else if (!isMessage(value)) runs.push(each);
    else if (Array.isArray(last) && last[0]?.list === list) last.push(each);
    else runs.push([each]);
  }
  return runs;
}

function asTrace(run: JsonValue, fileName: string, unread: Set<string>): JsonValue {
  const { value, line } = run;
  if (isChatLog(value)) return traceOfChatLog(value, line, fileName, unread);
  if (!isObject(value) || "task" in value || "steps" in value) return run;
  const expected = 'a trace ("task" and "steps"), a chat log ("messages" or "input") or a message ("role")';
  const found = Object.keys(value).slice(0, 6).join('", "');
  throw fileError(fileName, `expected ${expected}, and found ${found ? `the fields "${found}"` : "no fields"}.`, line);
}
