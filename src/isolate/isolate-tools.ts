import { Checkpoint } from "../checkpoint/checkpoint.js";
import type { Session, Tool } from "../contract.js";
import { GuardError, messageOf } from "../errors.js";
import { isObject } from "../protocol/is-object.js";
import { isolationWith } from "./isolation.js";
import type { JsonObject } from "./json.js";
import { checkOptions, GATE_OPTIONS } from "./options.js";
import { toolsOf } from "./reader-access.js";
import { serviceOf } from "./references/service.js";
import { REFERENCE_TOOLS } from "./references/tools.js";
import { notRun } from "./replies.js";
import { standardSchemaOver, type ToolSchema, toolSchemaOf } from "./tool-schema.js";
import type { GateOptions, IsolationOptions } from "./types.js";

/** As in the AI SDK and WebMCP. In a list, each also needs its `name`. */
export interface IsolatableTool {
  name?: string;
  description?: unknown;
  inputSchema?: unknown;
  execute?(args: never, context: never): unknown;
}

/** Members whose types follow the original input or output. */
type Retyped =
  "inputSchema" | "inputExamples" | "execute" | "outputSchema" | "toModelOutput" | "needsApproval" | "onInputAvailable";

export type Isolated<T> = (T extends unknown ? Omit<T, Retyped> : never) & {
  // biome-ignore lint/suspicious/noExplicitAny: it must be accepted as the schema type of whichever framework the tool came from
  inputSchema: any;
  execute(args: Record<string, unknown>, context?: unknown): Promise<unknown>;
};

type ReferenceTool = Isolated<{ name: string; description: string }>;

export type IsolatedTools<Tools> = Tools extends readonly unknown[]
  ? (Isolated<Tools[number]> | ReferenceTool)[]
  : { [Key in keyof Tools]: Isolated<Tools[Key]> } & Record<"ask_reference" | "reveal_reference", ReferenceTool>;

export interface IsolateToolsOptions extends IsolationOptions, GateOptions {}

interface CallContext {
  toolCallId?: string;
  abortSignal?: AbortSignal;
}

interface Entry {
  original: IsolatableTool & JsonObject;
  schema: ToolSchema;
  tool: Tool;
}

/**
 * The same tools, each with an `intent` argument for the agent to fill in, and two more for references.
 * A call passes the gate, and returns only the checked value, or `{ error, message }` in fixed words.
 */
export function isolateTools<Tools extends Record<string, IsolatableTool> | readonly IsolatableTool[]>(
  session: Session,
  tools: Tools,
  options: IsolateToolsOptions = {},
): IsolatedTools<Tools> {
  serviceOf(session);
  checkOptions(options, [...GATE_OPTIONS, "readerTools"]);
  const entries = entriesOf(tools);
  if (options.readerTools?.some((name) => !entries.has(name))) {
    throw new GuardError("invalid-input", "readerTools must list names from tools.");
  }
  const isolation = isolationWith(options);
  const own = [...entries.values()];
  const checkpoint = new Checkpoint(session, { onConfirm: options.confirm, resolve: options.resolve }, async () => [
    ...(await toolsOf(session)).filter(({ name }) => !entries.has(name)),
    ...own.map(({ tool }) => tool),
  ]);
  // A reader's call does not pass through the framework, which would have asked the user.
  const forReaders = own.filter(({ original }) => !original.needsApproval).map(({ tool }) => tool);

  /** What the tool itself would get. */
  async function argumentsOf(name: string, input: unknown): Promise<unknown> {
    const { intent, ...args } = isObject(input) ? input : ({} as JsonObject);
    return argumentsFor(entries.get(name), await session.expand(args));
  }

  async function call(name: string, input: unknown, context: unknown): Promise<unknown> {
    try {
      if (entries.has(name)) await argumentsOf(name, input);
    } catch (error) {
      return notRun(messageOf(error)).value;
    }
    const { toolCallId: callId, abortSignal: signal } = (context ?? {}) as CallContext;
    const { value } = await isolation.call(
      { tool: name, args: input, callId },
      {
        session,
        signal,
        options: checkpoint.options,
        tools: forReaders,
        run: (call, execute = (args?: unknown) => run(entries.get(call.tool), args, context)) =>
          checkpoint.runRaw(call, execute, { signal, describe: options.describeResult }),
      },
    );
    return value;
  }

  const executing = (name: string) => (input: unknown, context: unknown) => call(name, input, context);
  const wrapped: [string, object][] = [...entries].map(([name, { original, schema }]) => {
    // These two describe the raw result, which no longer comes back.
    const { outputSchema, toModelOutput, ...kept } = original;
    const { needsApproval } = original;
    if (typeof needsApproval === "function") {
      kept.needsApproval = (input: unknown, context: unknown) =>
        argumentsOf(name, input).then(
          (args) => needsApproval(args, context),
          () => true,
        );
    }
    return [name, { ...kept, inputSchema: schema.withIntent, execute: executing(name) }];
  });
  const isPlain = Array.isArray(tools) || (own.length > 0 && own.every(({ schema }) => schema.isPlain));
  for (const { name, description, inputSchema = {} } of REFERENCE_TOOLS) {
    const schema = isPlain ? inputSchema : standardSchemaOver(inputSchema);
    wrapped.push([name, { name, description, inputSchema: schema, execute: executing(name) }]);
  }
  return (Array.isArray(tools) ? wrapped.map(([, tool]) => tool) : Object.fromEntries(wrapped)) as never;
}

function entriesOf(tools: unknown): Map<string, Entry> {
  if (typeof tools !== "object" || !tools) throw new GuardError("invalid-input", "tools must be an object or a list.");
  const entries = new Map<string, Entry>();
  for (const [key, original] of Object.entries(tools)) {
    const name: unknown = Array.isArray(tools) ? original?.name : key;
    const field = Array.isArray(tools) ? `tools[${key}]` : `tools.${key}`;
    if (typeof name !== "string" || entries.has(name))
      throw new GuardError("invalid-input", `${field}.name must be a unique string.`);
    if (REFERENCE_TOOLS.some((tool) => tool.name === name)) {
      throw new GuardError("invalid-input", `${field} has the name of a tool that isolation adds, ${name}.`);
    }
    if (typeof original?.execute !== "function") {
      throw new GuardError(
        "invalid-input",
        `${field}.execute must be a function: a tool that runs elsewhere can't be isolated.`,
      );
    }
    if (original.parameters && !original.inputSchema) {
      throw new GuardError("invalid-input", `${field} must give its schema as inputSchema, not as parameters.`);
    }
    const schema = toolSchemaOf(original.inputSchema, `${field}.inputSchema`);
    const description = typeof original.description === "string" ? original.description : undefined;
    entries.set(name, {
      original,
      schema,
      tool: { name, description, inputSchema: schema.json, annotations: original.annotations },
    });
  }
  return entries;
}

/** The arguments as the tool's own schema reads them. */
async function argumentsFor(entry: Entry | undefined, args: unknown): Promise<unknown> {
  // An error from the schema could quote the text of a reference.
  const checked = await entry?.schema.validate(args).catch(() => undefined);
  if (!checked || checked.issues) throw new Error("The arguments do not fit the tool's schema.");
  return checked.value;
}

async function run(entry: Entry | undefined, args: unknown, context: unknown): Promise<unknown> {
  const result = await entry?.original.execute?.((await argumentsFor(entry, args)) as never, context as never);
  if (typeof result !== "object" || result === null || !(Symbol.asyncIterator in result)) return result;
  // A streaming tool's last value is its result.
  let last: unknown;
  for await (last of result as AsyncIterable<unknown>);
  return last;
}
