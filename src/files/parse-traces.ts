import { checked, unwrapped } from "./checked.js";
import { fileError } from "./file-error.js";
import { jsonValues } from "./json-values.js";
import type { Trace } from "./trace.js";
import { traceSchema } from "./trace-schema.js";

export type { Trace, TraceStep } from "./trace.js";

/** The runs in a decoded file. Throws `invalid-input` with the file's name, the line and the field. */
export function parseTraces(content: string, fileName: string, warn?: (message: string) => void): Trace[] {
  const values = unwrapped(jsonValues(content, fileName), "traces");
  if (values.length === 0) throw fileError(fileName, "holds no traces.");
  const unread = new Set<string>();
  const schema = traceSchema(unread);
  const traces = values.map((value) => {
    const trace = checked(schema, value, fileName);
    return { ...trace, id: trace.id ?? `${fileName}:${value.line}`, group: trace.group ?? trace.task };
  });
  if (unread.size > 0) warn?.(`${fileName}: these fields are not read: ${[...unread].join(", ")}.`);
  return traces;
}
