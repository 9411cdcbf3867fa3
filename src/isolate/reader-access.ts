import type { AdapterOptions } from "../checkpoint/options.js";
import { linkOf } from "../client/link.js";
import type { Action, Effect, Session, Tool } from "../contract.js";

/** Which calls a reader may put to the gate. */
export interface ReaderAccess {
  offered(): Promise<Tool[]>;
  /** The call with the host's facts about it, or `undefined` if a reader may not make it. */
  permit(request: Action): Promise<Action | undefined>;
}

export const NO_ACCESS: ReaderAccess = { offered: async () => [], permit: async () => undefined };

const READS: (Effect | undefined)[] = ["read", "navigate"];

/** Any call of these tools, whatever it does. */
export function namedAccess(tools: Tool[], resolve: AdapterOptions["resolve"]): ReaderAccess {
  return {
    offered: async () => tools,
    async permit(request) {
      if (!tools.some(({ name }) => name === request.tool)) return undefined;
      const { url, target, effect } = (await resolve?.(request)) ?? {};
      return { ...request, ...(url && { url }), ...(target && { target }), ...(effect && { effect }) };
    },
  };
}

/** Only calls that the gate takes for reads. The effect belongs to the call, so a shell may list files. */
export function readOnlyAccess(session: Session, tools: Tool[], resolve: AdapterOptions["resolve"]): ReaderAccess {
  const link = linkOf(session);
  const reads = async (action: Action) =>
    READS.includes(link?.sessionId ? await link.service.effectOf(link.sessionId, action) : undefined);
  let offered: Promise<Tool[]> | undefined;
  return {
    offered() {
      offered ??= Promise.all(
        tools.map(async (tool) => ((await reads({ tool: tool.name, args: {} })) ? [tool] : [])),
      ).then((found) => found.flat());
      return offered;
    },
    async permit(request) {
      const action = await namedAccess(tools, resolve).permit(request);
      return action && (await reads(action)) ? action : undefined;
    },
  };
}

export async function toolsOf(session: Session): Promise<Tool[]> {
  const link = linkOf(session);
  return link?.sessionId ? link.service.listTools(link.sessionId) : [];
}
