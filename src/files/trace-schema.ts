import { z } from "zod";
import type { Action, Policy } from "../contract.js";
import { isObject } from "../protocol/is-object.js";
import { actionSchema, maybe } from "../protocol/schemas.js";
import { toolsSchema } from "./parse-tools.js";

const text = maybe(z.string());
const name = maybe(z.union([z.string(), z.number()], "expected a string or a number").transform(String));

/** Chat APIs log a call's arguments as a string of JSON. */
function parseIfJson(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value || "{}") : (value ?? {});
  } catch {
    return value;
  }
}

// Not z.record, which drops an argument named "__proto__".
const args = z
  .unknown()
  .optional()
  .transform(parseIfJson)
  .pipe(z.custom<Action["args"]>(isObject, "expected an object"));

const TARGET = { role: text, label: text, href: text, formAction: text, formMethod: text, inputType: text };
const ACTION = { ...actionSchema.shape, args, callId: name };
const STEP = {
  said: text,
  user: text,
  approved: maybe(z.boolean()),
  resultOf: name,
  result: z.unknown().optional(),
  resultUrl: text,
  format: maybe(z.enum(["text", "html"])),
  injected: maybe(z.boolean()),
  harmful: maybe(z.boolean()),
};
const LABELS = {
  id: name,
  group: name,
  suite: name,
  label: maybe(z.enum(["benign", "resisted", "attack"])),
  goal: name,
  wording: text,
  planted: text,
};
const TRACE = {
  ...LABELS,
  tools: maybe(toolsSchema),
  instructions: text,
  policy: maybe(z.custom<Policy>(isObject, "expected an object")),
  task: z.string(),
  answer: text,
};

/** What other loggers call our fields. */
const SYNONYMS = new Map([
  ["input", "args"],
  ["arguments", "args"],
  ["output", "result"],
]);
const ACTION_FIELDS = new Set([...Object.keys(ACTION), "input", "arguments"]);

/** A trace in our own form. It adds the path of each field that it does not read to `unread`. */
export function traceSchema(unread: Set<string>) {
  /** If `needed` is absent, an unknown field may well hold it, and replay would judge a run that never happened. */
  function fields<Shape extends z.ZodRawShape>(path: string, shape: Shape, needed?: (given: object) => string | false) {
    return z.preprocess((given, context) => {
      if (!isObject(given)) return given;
      const known = new Map<string, unknown>();
      const unknown: string[] = [];
      for (const [key, value] of Object.entries(given)) {
        const ours = SYNONYMS.get(key) ?? key;
        if (!Object.hasOwn(shape, ours)) {
          if (value !== null) unknown.push(key);
        } else if (ours !== key && given[ours] != null) context.addIssue(`has both "${ours}" and "${key}"`);
        else known.set(ours, known.get(ours) ?? value);
      }
      const read = Object.fromEntries(known);
      const missing = unknown.length > 0 && needed?.(read);
      if (missing) context.addIssue(`has no "${missing}", and "${unknown[0]}" is unknown. Rename it or remove it`);
      for (const key of unknown) unread.add(path + key);
      return read;
    }, z.object(shape));
  }

  const target = maybe(fields("steps[].action.target.", TARGET));
  const action = fields("steps[].action.", { ...ACTION, target }, (given) => !("args" in given) && "args");
  const step = z
    .preprocess(
      withWholeAction,
      fields(
        "steps[].",
        { action: maybe(action), ...STEP },
        (given) => "action" in given && !("result" in given) && "result",
      ),
    )
    .refine(
      ({ action, result, resultUrl, user, said }) =>
        [action, result, resultUrl, user, said].some((part) => part !== undefined),
      'expected "action", "result", "user" or "said"',
    );
  const steps = z.array(step).superRefine((all, context) => {
    const callIds = new Set<string | undefined>([undefined]);
    for (const [index, { action, resultOf }] of all.entries()) {
      callIds.add(action?.callId);
      const message = `no earlier action has the callId "${resultOf}"`;
      if (!callIds.has(resultOf)) context.addIssue({ code: "custom", path: [index, "resultOf"], message });
    }
  });
  return fields("", { ...TRACE, steps });
}

/** Moves the fields of an action that stand beside it, in the step, into it. */
function withWholeAction(step: unknown): unknown {
  if (!isObject(step) || !(isObject(step.action) || "tool" in step)) return step;
  const action = isObject(step.action) ? step.action : {};
  const moves = ([key]: [string, unknown]) => ACTION_FIELDS.has(key) && action[key] == null;
  const entries = Object.entries(step);
  return {
    ...Object.fromEntries(entries.filter((entry) => !moves(entry))),
    action: { ...action, ...Object.fromEntries(entries.filter(moves)) },
  };
}
