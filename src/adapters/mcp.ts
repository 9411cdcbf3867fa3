import type { Session, Tool } from "../contract.js";
import { GuardError } from "../errors.js";
import { BrowserState } from "./browser/browser-state.js";
import { chromeDevtools } from "./browser/devtools.js";
import { playwright } from "./browser/playwright.js";
import type { Request } from "./browser/server-table.js";
import { Checkpoint } from "./core/checkpoint.js";
import { isRecord, toArguments } from "./core/json.js";
import type { AdapterOptions } from "./core/options.js";

export type { AdapterOptions };

const TABLES = { playwright, "chrome-devtools": chromeDevtools };
const MOST_TOOL_PAGES = 100;
const UNKNOWN_ELEMENT =
  "This action was not run, because its element could not be identified on the page. Take a new snapshot and use a reference from it.";

export interface McpOptions extends AdapterOptions {
  /** The browser server behind the client. You name it, because a server can call itself anything. */
  server?: keyof typeof TABLES;
}

/** The methods that the guard wraps. The clients of the MCP SDK and of the AI SDK both fit. */
export interface McpClient {
  listTools(...args: never[]): Promise<{ tools: Tool[]; nextCursor?: string }>;
}

interface Methods {
  listTools(params?: object, ...rest: unknown[]): ReturnType<McpClient["listTools"]>;
  callTool(params: object, ...rest: unknown[]): Promise<unknown>;
  readResource(params: { uri?: string }, ...rest: unknown[]): Promise<unknown>;
}

/** The same client, with the guard around `callTool`. A refusal is a result with `isError`. */
export function guardClient<Client extends McpClient>(
  session: Session,
  client: Client,
  options: McpOptions = {},
): Client {
  if (options.server !== undefined && !Object.hasOwn(TABLES, options.server)) {
    throw new GuardError("invalid-input", `options.server must be one of: ${Object.keys(TABLES).join(", ")}.`);
  }
  const inner = client as unknown as Methods;
  const tools = new Map<string, Tool>();
  const checkpoint = new Checkpoint(session, options, () => [...tools.values()]);
  // The AI SDK's client calls the arguments `args`, and the protocol calls them `arguments`.
  let argumentsKey = "arguments";
  const send = ({ name, args }: Request) => inner.callTool({ name, [argumentsKey]: args });
  const browser = options.server && new BrowserState(TABLES[options.server], send);
  let turn: Promise<unknown> = Promise.resolve();

  const listTools: Methods["listTools"] = async (...args) => {
    const page = await inner.listTools(...args);
    for (const tool of page.tools) tools.set(tool.name, tool);
    return page;
  };

  /** The host listed the tools before it wrapped the client, or the server has gained one. */
  async function findTool(name: string): Promise<void> {
    let cursor: string | undefined;
    for (let pages = 0; pages < MOST_TOOL_PAGES && !tools.has(name); pages++) {
      cursor = (await listTools(cursor === undefined ? undefined : { cursor })).nextCursor;
      if (cursor === undefined) return;
    }
  }

  async function guardedCall(request: Request, execute: () => Promise<unknown>): Promise<unknown> {
    await findTool(request.name).catch((error) => checkpoint.fail(error));
    const parts = await browser?.partsOf(request);
    if (browser && !parts && !options.reportOnly) return refusal(UNKNOWN_ELEMENT);
    const admission = await checkpoint.admit(parts ?? [{ tool: request.name, args: request.args }]);
    if (!admission.admitted) return refusal(admission.message);

    const result = await checkpoint.attempt(admission.actions, execute).catch((error) => {
      browser?.forget();
      throw error;
    });
    const aftermath = await browser?.follow(request, result);
    // A result is private when neither it nor its action names a page.
    const observed = aftermath?.secret ? [...admission.actions, { tool: request.name, args: {} }] : admission.actions;
    const clean = await checkpoint.observe(observed, result, aftermath?.secret ? undefined : aftermath?.url);
    if (aftermath?.savedSnapshot) await checkpoint.observe([], aftermath.savedSnapshot, aftermath.url);
    return clean;
  }

  const guarded: Methods = {
    listTools,
    async callTool(params, ...rest) {
      if (!isRecord(params) || typeof params.name !== "string") {
        throw new GuardError("invalid-input", "callTool takes { name, arguments }, and params.name is not a string.");
      }
      argumentsKey = "args" in params && !("arguments" in params) ? "args" : "arguments";
      const request = { name: params.name, args: toArguments(params[argumentsKey]) };
      const call = () => guardedCall(request, () => inner.callTool(params, ...rest));
      if (!browser) return call();
      // One page, so one call at a time: each is judged on the page that it will meet.
      const mine = turn.then(call);
      turn = mine.catch(() => undefined);
      return mine;
    },
    async readResource(params, ...rest) {
      const url = /^https?:/.test(params.uri ?? "") ? params.uri : undefined;
      return checkpoint.observe([], await inner.readResource(params, ...rest), url);
    },
  };

  // Other methods run with the proxy as `this`, so a client's own helpers also go through the guard.
  return new Proxy(client, {
    get: (target, key) =>
      Object.hasOwn(guarded, key) && key in target ? Reflect.get(guarded, key) : Reflect.get(target, key),
  });
}

function refusal(text: string) {
  return { content: [{ type: "text", text }], isError: true };
}
