import { toArguments } from "../../checkpoint/arguments.js";
import type { Call, CallSettings } from "../../checkpoint/call.js";
import { CONTENT_WITHHELD } from "../../checkpoint/messages.js";
import type { Session } from "../../contract.js";
import { GuardError } from "../../errors.js";
import { newId } from "../../protocol/id.js";
import { isObject } from "../../protocol/is-object.js";
import { createQueue } from "../../protocol/queue.js";
import { BrowserState, isError } from "../browser/browser-state.js";
import { chromeDevtools } from "../browser/devtools.js";
import { playwright } from "../browser/playwright.js";
import type { Request } from "../browser/server-table.js";
import { asText, checkFrameworkOptions, type FrameworkOptions, HostTools } from "../host-tools.js";
import type { ToolList, ToolPage } from "./tool-list.js";

const TABLES = { playwright, "chrome-devtools": chromeDevtools };
const UNKNOWN_ELEMENT =
  "This action was not run, because its element could not be identified on the page. Take a new snapshot and use a reference from it.";

export interface McpOptions extends FrameworkOptions {
  /** The browser server behind the client. You name it, because a server can call itself anything. */
  server?: keyof typeof TABLES;
  /** The names in Playwright MCP's `--secrets` file. By default, text shaped like a variable's name may be one. */
  secrets?: readonly string[];
}

export type Send = (request: Request) => Promise<unknown>;

/** The guard around what a server offers, whichever client asks for it. */
export class GuardedServer {
  readonly #host: HostTools;
  readonly #browser?: BrowserState;
  /** One page, so one call at a time: each is judged on the page that it will meet. */
  readonly #queue = createQueue();

  /** `send` is for the guard's own calls, and a reader's. */
  constructor(
    session: Session,
    options: McpOptions,
    private readonly tools: ToolList,
    private readonly send: Send,
  ) {
    checkFrameworkOptions(options, ["server", "secrets"]);
    if (options.server !== undefined && !Object.hasOwn(TABLES, options.server)) {
      throw new GuardError("invalid-input", `options.server must be one of: ${Object.keys(TABLES).join(", ")}.`);
    }
    if (options.secrets !== undefined && !Array.isArray(options.secrets)) {
      throw new GuardError("invalid-input", "options.secrets must be a list of names.");
    }
    this.#host = new HostTools(session, options, () => tools.all);
    this.#browser = options.server && new BrowserState(TABLES[options.server], send, options.secrets);
  }

  /** A page of the tool list, as the agent should get it. */
  listed(page: ToolPage): ToolPage {
    this.tools.learn(page);
    const { isolation } = this.#host;
    if (!isolation) return page;
    const own = page.tools.filter(({ name }) => !this.#host.isIsolationTool(name));
    const tools = own.map(({ outputSchema: _, ...tool }: ToolPage["tools"][0] & { outputSchema?: object }) => ({
      ...tool,
      inputSchema: isolation.withIntent(tool.inputSchema ?? { type: "object" }),
    }));
    return { ...page, tools: page.nextCursor ? tools : [...tools, ...isolation.tools] };
  }

  /** `sendOwn` makes the agent's own call, in the way that the host asked for. */
  async callTool(name: unknown, args: unknown, sendOwn: Send, signal?: AbortSignal): Promise<unknown> {
    if (typeof name !== "string") {
      throw new GuardError("invalid-input", "callTool takes { name, arguments }, and params.name is not a string.");
    }
    const call = { tool: name, args: this.#host.checkpoint.copyOf(args), callId: newId() };
    return this.#browser ? this.#queue(() => this.#call(call, sendOwn, signal)) : this.#call(call, sendOwn, signal);
  }

  /** A resource's address can carry data out, like any other. A read has no error result, so a refusal throws. */
  async readResource(uri: unknown, read: (uri: string) => Promise<unknown>): Promise<unknown> {
    const effect = /^\s*https?:/i.test(String(uri)) ? "navigate" : "read";
    let url: string | undefined;
    const execute = (args: { uri: string }) => {
      url = effect === "navigate" ? args.uri : undefined;
      return read(args.uri);
    };
    const call = { tool: "resources/read", args: { uri }, effect } as const;
    const outcome = await this.#host.checkpoint.run(call, execute, { describe: () => ({ url }) });
    if (outcome.ran && !outcome.withheld) return outcome.result;
    throw new GuardError("forbidden", outcome.ran ? outcome.result : outcome.message);
  }

  /** For what the server says outside a tool's result, such as a prompt or a task's status. */
  async screen<T>(result: T): Promise<T> {
    const { checkpoint } = this.#host;
    const shown = checkpoint.forAgent(result, await checkpoint.observe({ result }));
    if (!shown) throw new GuardError("forbidden", CONTENT_WITHHELD);
    return shown.value;
  }

  async #call(call: Call, sendOwn: Send, signal?: AbortSignal): Promise<unknown> {
    const host = this.#host;
    if (!host.isIsolationTool(call.tool))
      await this.tools.find(call.tool).catch((error) => host.checkpoint.fail(error));
    const browser = this.#browser;
    const savedSnapshots: { result: string; url?: string }[] = [];
    let sent: Request | undefined;
    const execute = (name: string, args: Request["args"]) => {
      const send = sent === undefined && name === call.tool ? sendOwn : this.send;
      sent = { name, args };
      return send(sent);
    };
    const settings: CallSettings = {
      signal,
      partsOf: async (part) =>
        browser &&
        ((await browser.partsOf({ name: part.tool, args: toArguments(part.args) }, part)) ?? UNKNOWN_ELEMENT),
      async describe(result) {
        const after = sent && (await browser?.follow({ ...sent, args: toArguments(sent.args) }, result));
        if (after?.savedSnapshot) savedSnapshots.push({ result: after.savedSnapshot, url: after.url });
        return { url: after?.url, private: after?.secret, failed: isError(result) };
      },
    };
    const { value, failed } = await host.reply(call, execute, settings);
    for (const seen of savedSnapshots) await host.checkpoint.observe(seen);
    if (!failed && !host.isolation) return value;
    const content = [{ type: "text", text: asText(value) }];
    return failed ? { content, isError: true } : { content, ...(isObject(value) && { structuredContent: value }) };
  }
}
