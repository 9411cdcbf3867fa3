import { asSchema, jsonSchema } from "ai";
import type { Isolation } from "../../checkpoint/isolation.js";
import { isObject } from "../../protocol/is-object.js";
import { MARK } from "../../protocol/marks.js";
import type { HostTool } from "../host-tools.js";

/** The parts of a tool and of its call that AI SDK 6 and 7 share. */
export interface SdkTool {
  description?: unknown;
  inputSchema: Parameters<typeof asSchema>[0];
  annotations?: object;
  metadata?: { annotations?: object };
  needsApproval?: boolean | ((input: unknown, context: CallContext) => boolean | PromiseLike<boolean>);
  execute?(input: unknown, context: CallContext): unknown;
}

export interface CallContext {
  toolCallId: string;
  messages: readonly { role: string; content: unknown }[];
  context?: unknown;
  abortSignal?: AbortSignal;
}

const NO_REFERENCES = "This tool can't take a reference (umbra-…), so the call was not made. Leave that text out.";

export async function describeTool(name: string, tool: SdkTool): Promise<HostTool> {
  return {
    name,
    description: typeof tool.description === "string" ? tool.description : undefined,
    inputSchema: await asSchema(tool.inputSchema).jsonSchema,
    // `@ai-sdk/mcp` keeps a server's annotations in `metadata`.
    annotations: tool.annotations ?? tool.metadata?.annotations,
    asksItself: Boolean(tool.needsApproval) || !tool.execute,
  };
}

export async function validate(tool: SdkTool, value: unknown) {
  return (await asSchema(tool.inputSchema).validate?.(value)) ?? { success: true as const, value };
}

/** The tool as the agent sees it in isolation. Its arguments are parsed when it runs, once references are expanded. */
export function withIntent(tool: SdkTool, isolation: Isolation): SdkTool {
  const { outputSchema: _, toModelOutput: __, inputExamples: ___, ...kept } = tool as SdkTool & Record<string, unknown>;
  const schema = async () => isolation.withIntent(await asSchema(tool.inputSchema).jsonSchema);
  const inputSchema = jsonSchema(schema, {
    async validate(value) {
      const { intent: _, ...args } = isObject(value) ? value : {};
      const checked = hasMark(args) ? undefined : await validate(tool, args);
      return checked?.success === false ? checked : { success: true, value };
    },
  });
  return { ...kept, inputSchema, strict: false } as SdkTool;
}

/** For a tool that the client runs, where nothing could expand a mark. A provider's own tool is left as it is. */
export function withoutReferences(tool: SdkTool): SdkTool {
  if ("type" in tool && tool.type === "provider") return tool;
  const inputSchema = jsonSchema(() => asSchema(tool.inputSchema).jsonSchema, {
    validate: (value) => (hasMark(value) ? { success: false, error: new Error(NO_REFERENCES) } : validate(tool, value)),
  });
  return { ...tool, inputSchema };
}

function hasMark(value: unknown): boolean {
  return MARK.test(JSON.stringify(value));
}
