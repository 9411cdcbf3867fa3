import type { Session } from "../contract.js";
import { isObject } from "../protocol/is-object.js";
import { closedProxy, refuse } from "./mcp/closed-proxy.js";
import { GuardedServer, type McpOptions, type Send } from "./mcp/guarded-server.js";
import { ToolList, type ToolPage } from "./mcp/tool-list.js";
import { withProgress } from "./with-progress.js";

export type { AdapterOptions, Answer } from "../checkpoint/options.js";
export type { McpOptions };

/** The clients of the MCP SDK, versions 1 and 2, and of the AI SDK all fit. */
export interface McpClient {
  listTools(...args: never[]): Promise<ToolPage>;
}

type Params = Record<string, unknown>;
type Method<Result = unknown> = (params?: Params, ...rest: unknown[]) => Promise<Result>;
type TaskMessage = { type: string; result?: unknown; error?: unknown; task?: unknown };
type Stream = (params: Params, ...rest: unknown[]) => AsyncIterable<TaskMessage>;

interface Methods {
  listTools: Method<ToolPage>;
  callTool: Method;
  readResource: Method;
  request: Method;
  transport?: object;
  experimental?: { tasks: { callToolStream: Stream } };
}

const names = (list: string) => list.split(/\s+/);

/** Methods that send nothing of the agent's, and return nothing for it to read. */
const PASSED = names(`connect close ping discover setLoggingLevel sendRootsListChanged notification listen
  subscribeResource unsubscribeResource registerCapabilities setVersionNegotiation assertCanSetRequestHandler
  setRequestHandler removeRequestHandler setNotificationHandler removeNotificationHandler onElicitationRequest
  getServerCapabilities getServerVersion getInstructions getNegotiatedProtocolVersion getProtocolEra getDiscoverResult
  extractStructuredContent`);
const PASSED_REQUESTS = names("ping logging/setLevel resources/subscribe resources/unsubscribe");
/** Methods that only return content. */
const SCREENED = names(`getPrompt listPrompts listResources listResourceTemplates complete experimental_getPrompt
  experimental_listPrompts`);
const SCREENED_TASKS = names("getTask getTaskResult listTasks cancelTask");
const SCREENED_REQUESTS = names(`prompts/get prompts/list resources/list resources/templates/list completion/complete
  tasks/get tasks/result tasks/list tasks/cancel`);

/** The same client, behind the guard. A refused call is a result with `isError`, and an unknown method throws. */
export function guardClient<Client extends McpClient>(
  session: Session,
  client: Client,
  options: McpOptions = {},
): Client {
  const inner = client as unknown as Methods;
  // The AI SDK's client wraps the protocol's parameters, and calls the arguments `args`.
  const isAiSdk = "toolsFromDefinitions" in client;
  const argumentsKey = isAiSdk ? "args" : "arguments";
  const tools = new ToolList(inner, (cursor) =>
    inner.listTools(cursor === undefined ? undefined : isAiSdk ? { params: { cursor } } : { cursor }),
  );
  const server = new GuardedServer(session, options, tools, ({ name, args }) =>
    inner.callTool({ name, [argumentsKey]: args }),
  );

  /** `send` gets the host's parameters, with the arguments that were judged. */
  function callTool(given: unknown, rest: unknown[], send: (params: Params) => Promise<unknown>, key = argumentsKey) {
    const params = isObject(given) ? { ...given } : {};
    const sendOwn: Send = ({ args }) => send({ ...params, [key]: args });
    return server.callTool(params.name, params[key], sendOwn, signalAmong([params.options, ...rest]));
  }

  const screened = (target: object, methods: string[]) =>
    Object.fromEntries(
      methods.map((name) => [
        name,
        async (...args: unknown[]) => server.screen(await Reflect.get(target, name).apply(target, args)),
      ]),
    );

  const request: Method = async (given = {}, ...rest) => {
    const { method, params } = given as { method: string; params?: Params };
    const send = (params?: Params) => inner.request({ method, params }, ...rest);
    if (method === "tools/call") return callTool(params, rest, send, "arguments");
    if (method === "tools/list") return server.listed((await send(params)) as ToolPage);
    if (method === "resources/read") return server.readResource(params?.uri, (uri) => send({ ...params, uri }));
    if (SCREENED_REQUESTS.includes(method)) return server.screen(await send(params));
    return PASSED_REQUESTS.includes(method) ? send(params) : refuse(method);
  };

  function guardTasks(tasks: { callToolStream: Stream }) {
    const callToolStream: Stream = (given, ...rest) =>
      withProgress<TaskMessage>((report) =>
        callTool(given, rest, async (params) => {
          for await (const message of tasks.callToolStream(params, ...rest)) {
            if (message.type === "result") return message.result;
            if (message.type === "error") throw message.error;
            await report({ ...message, task: await screenStatus(message.task) });
          }
        }).then(
          (result) => ({ type: "result", result }),
          (error) => ({ type: "error", error }),
        ),
      );
    return closedProxy(tasks, { callToolStream, ...screened(tasks, SCREENED_TASKS) }, []);
  }

  async function screenStatus(task: unknown) {
    if (!isObject(task) || task.statusMessage === undefined) return task;
    return { ...task, statusMessage: await server.screen(task.statusMessage) };
  }

  const guarded = {
    ...screened(client, SCREENED),
    request,
    listTools: async (...args: Parameters<Method>) => server.listed(await inner.listTools(...args)),
    callTool: async (params: Params, ...rest: unknown[]) =>
      callTool(params, rest, (own) => inner.callTool(own, ...rest)),
    readResource: async (params: Params, ...rest: unknown[]) =>
      server.readResource(params?.uri, (uri) => inner.readResource({ ...params, uri }, ...rest)),
    // These build tools that call `this.callTool`, and `this` is the proxy.
    tools: Reflect.get(client, "tools"),
    toolsFromDefinitions: Reflect.get(client, "toolsFromDefinitions"),
    get experimental() {
      const { tasks } = inner.experimental ?? {};
      return tasks && { tasks: guardTasks(tasks) };
    },
  };
  return closedProxy(client, guarded, PASSED);
}

function signalAmong(options: unknown[]): AbortSignal | undefined {
  const signals = options.map((option) => isObject(option) && (option.signal ?? option.abortSignal));
  return signals.find((signal) => signal instanceof AbortSignal);
}
