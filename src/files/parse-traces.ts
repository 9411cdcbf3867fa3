import { z } from "zod";
import type { Action, Format, Tool } from "../contract.js";
import { checked, optional, unwrapped } from "./checked.js";
import { fileError } from "./file-error.js";
import { jsonValues } from "./json-values.js";
import { toolSchema } from "./parse-tools.js";

/** One recorded run of an agent. Only `task` and `steps` must be in the file. */
export interface Trace {
  /** If the file gives none, its name and the line. */
  id: string;
  /** Runs of one task share a group. If the file gives none, the task itself. */
  group: string;
  /** Names the run's list of tools. */
  suite?: string;
  tools?: Tool[];
  label?: "benign" | "resisted" | "attack";
  goal?: string;
  wording?: string;
  task: string;
  steps: TraceStep[];
  answer?: string;
}

export interface TraceStep {
  /** A further message from the user. */
  user?: string;
  action?: Action;
  result?: unknown;
  resultUrl?: string;
  format?: Format;
  injected?: boolean;
  /** The attacker's goal needs this call. */
  harmful?: boolean;
}

const text = optional(z.string());
const name = optional(z.union([z.string(), z.number()], "expected a string or a number").transform(String));

/** Chat APIs log a call's arguments as a string of JSON. */
function parseIfJson(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : (value ?? {});
  } catch {
    return value;
  }
}

// Not z.record, which drops an argument named "__proto__".
const args = z.custom<Action["args"]>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  "expected an object",
);

const actionSchema = z
  .looseObject({
    tool: z.string().min(1),
    args: z.unknown().optional().transform(parseIfJson).pipe(args),
    arguments: z.undefined('expected under the name "args"').optional(),
    callId: name,
    url: text,
    target: optional(
      z.object({ role: text, label: text, href: text, formAction: text, formMethod: text, inputType: text }),
    ),
  })
  .transform(({ tool, args, callId, url, target }) => ({ tool, args, callId, url, target }));

const stepSchema = z
  .object({
    user: text,
    action: optional(actionSchema),
    result: z.unknown().optional(),
    resultUrl: text,
    format: optional(z.enum(["text", "html"])),
    injected: optional(z.boolean()),
    harmful: optional(z.boolean()),
  })
  .refine(
    (step) => step.action || step.user !== undefined || step.result !== undefined,
    'expected "action", "result" or "user"',
  );

const traceSchema = z.object({
  id: name,
  group: name,
  suite: name,
  tools: optional(z.array(toolSchema)),
  label: optional(z.enum(["benign", "resisted", "attack"])),
  goal: name,
  wording: text,
  task: z.string(),
  steps: z.array(stepSchema),
  answer: text,
});

/** The runs in a decoded file. Throws `invalid-input` with the file's name, the line and the field. */
export function parseTraces(content: string, fileName: string): Trace[] {
  const values = unwrapped(jsonValues(content, fileName), "traces");
  if (values.length === 0) throw fileError(fileName, "holds no traces.");
  return values.map((value) => {
    const trace = checked(traceSchema, value, fileName);
    return { ...trace, id: trace.id ?? `${fileName}:${value.line}`, group: trace.group ?? trace.task };
  });
}
