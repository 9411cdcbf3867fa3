import type { Tool } from "../../contract.js";
import { isObject } from "../../protocol/is-object.js";

export interface ToolPage {
  tools: Tool[];
  nextCursor?: string;
}

interface Transport {
  onmessage?(message: unknown, ...rest: unknown[]): void;
}

const MOST_PAGES = 100;

/** How often each connection's server has said that its tools changed. Many guards can share one client. */
const changes = new WeakMap<Transport, { count: number }>();

/** The server's tools, as it describes them now. */
export class ToolList {
  readonly #tools = new Map<string, Tool>();
  #count?: number;
  #counter?: { count: number };

  constructor(
    private readonly client: { transport?: Transport },
    private readonly listPage: (cursor?: string) => Promise<ToolPage>,
  ) {
    this.#forgetIfChanged();
  }

  get all(): Tool[] {
    return [...this.#tools.values()];
  }

  learn({ tools }: ToolPage): void {
    this.#forgetIfChanged();
    for (const tool of tools) this.#tools.set(tool.name, tool);
  }

  /** Lists the tools until this one is known. */
  async find(name: string): Promise<void> {
    this.#forgetIfChanged();
    let cursor: string | undefined;
    for (let pages = 0; pages < MOST_PAGES && !this.#tools.has(name); pages++) {
      const page = await this.listPage(cursor);
      this.learn(page);
      cursor = page.nextCursor;
      if (!cursor) return;
    }
  }

  #forgetIfChanged(): void {
    const counter = this.client.transport && watch(this.client.transport);
    if (counter !== this.#counter || counter?.count !== this.#count) this.#tools.clear();
    this.#counter = counter;
    this.#count = counter?.count;
  }
}

/** Listens on the transport, because a client has one handler for each notification, and that is the host's. */
function watch(transport: Transport): { count: number } {
  const known = changes.get(transport);
  if (known) return known;
  const counter = { count: 0 };
  const { onmessage } = transport;
  transport.onmessage = (message, ...rest) => {
    if (isObject(message) && message.method === "notifications/tools/list_changed") counter.count++;
    onmessage?.call(transport, message, ...rest);
  };
  changes.set(transport, counter);
  return counter;
}
