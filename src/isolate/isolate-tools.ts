import type { Action, Session, Tool } from "../contract.js";
import { GuardError, messageOf } from "../errors.js";
import { extractWithTree } from "./extract.js";
import { checkOptions, toolsOf } from "./extraction.js";
import { compileIntent, type Intent } from "./intent/compile-intent.js";
import { isObject, type JsonObject } from "./json.js";
import { type ToolSchema, toolSchemaOf } from "./tool-schema.js";
import type { CallNode, ExtractError, IsolationOptions } from "./types.js";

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

export interface IsolateToolsOptions extends IsolationOptions {
  /** The names of the tools that readers may call. The default is all that need no approval of the framework's own. */
  readerTools?: string[];
}

interface Entry {
  original: IsolatableTool & JsonObject;
  schema: ToolSchema;
  tool: Tool;
}

const EXPLANATIONS: Record<ExtractError, string> = {
  missing: "The result does not hold what the intent asks for.",
  invalid: "No value passed the checks. Ask for fewer or shorter fields.",
  denied: "Reading the result needed a call that was denied.",
  budget: "Reading the result went over its budget.",
  depth: "Reading the result needed too many nested calls.",
  unavailable: "The tool failed, or no reader could fit its result to the intent.",
};

/**
 * The same tools, each with an `intent` argument for the agent to fill in. A call passes the gate, and
 * returns only the checked value, or `{ error, message }` in fixed words.
 */
export function isolateTools<Tools extends Record<string, IsolatableTool> | readonly IsolatableTool[]>(
  session: Session,
  tools: Tools,
  options: IsolateToolsOptions = {},
): { [Key in keyof Tools]: Isolated<Tools[Key]> } {
  checkOptions(session, options);
  const entries = entriesOf(tools);
  const forReaders = readerToolsOf(entries, options.readerTools);
  let registered: Promise<void> | undefined;

  async function call(name: string, input: unknown, context: unknown): Promise<unknown> {
    const { intent: declared, ...args } = isObject(input) ? input : ({} as JsonObject);
    let intent: Intent;
    try {
      intent = compileIntent(declared, "model");
      await argumentsFor(entries.get(name), args);
    } catch (error) {
      return { error: "invalid", message: `The call did not run: ${messageOf(error)}` };
    }
    registered ??= register(session, entries).catch((error) => {
      registered = undefined;
      throw error;
    });
    await registered;

    const { toolCallId, abortSignal } = (context ?? {}) as { toolCallId?: string; abortSignal?: AbortSignal };
    const request: Action = { tool: name, args, ...(toolCallId && { callId: toolCallId }) };
    const action = (await options.resolve?.(request)) ?? request;
    const execute = ({ tool, args }: Action) => run(entries.get(tool), args, context);
    const extracting = { ...options, action, intent, execute, tools: forReaders, signal: abortSignal };
    const { outcome, root } = await extractWithTree(session, extracting, intent);
    return outcome.ok ? outcome.value : { error: outcome.error, message: explain(outcome.error, root) };
  }

  const wrapped = [...entries].map(([name, { original, schema }]) => {
    // These two describe the raw result, which no longer comes back.
    const { outputSchema, toModelOutput, ...kept } = original;
    const execute = (input: unknown, context: unknown) => call(name, input, context);
    return [name, { ...kept, inputSchema: schema.withIntent, execute }] as const;
  });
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

function readerToolsOf(entries: Map<string, Entry>, names: string[] | undefined): Tool[] {
  // A reader's call does not pass through the framework, which would have asked the user.
  if (!names) return [...entries.values()].filter(({ original }) => !original.needsApproval).map(({ tool }) => tool);
  if (!Array.isArray(names) || !names.every((name) => entries.has(name))) {
    throw new GuardError("invalid-input", "readerTools must list names from tools.");
  }
  return names.flatMap((name) => entries.get(name)?.tool ?? []);
}

/** The gate learns what a tool does from its description. The session's other tools stay. */
async function register(session: Session, entries: Map<string, Entry>): Promise<void> {
  const others = (await toolsOf(session)).filter(({ name }) => !entries.has(name));
  await session.setTools([...others, ...[...entries.values()].map(({ tool }) => tool)]);
}

/** The arguments as the tool's own schema reads them. */
async function argumentsFor(entry: Entry | undefined, args: JsonObject): Promise<unknown> {
  const checked = await entry?.schema.validate(args);
  if (!checked || checked.issues) throw new Error("The arguments do not fit the tool's schema.");
  return checked.value;
}

async function run(entry: Entry | undefined, args: JsonObject, context: unknown): Promise<unknown> {
  const result = await entry?.original.execute?.((await argumentsFor(entry, args)) as never, context as never);
  if (typeof result !== "object" || result === null || !(Symbol.asyncIterator in result)) return result;
  // A streaming tool's last value is its result.
  let last: unknown;
  for await (last of result as AsyncIterable<unknown>);
  return last;
}

function explain(error: ExtractError, root: CallNode): string {
  if (!root.ran) return root.verdict?.agentMessage ?? "The call did not run.";
  return `${EXPLANATIONS[error]} The tool was run, so don't repeat a call that changes anything.`;
}
