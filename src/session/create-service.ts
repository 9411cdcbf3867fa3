import { type ChatOptions, createChat } from "../chat/create-chat.js";
import { cutSpans } from "../content/cut-spans.js";
import { readContent } from "../content/read-content.js";
import type { Policy, Scan, ScanOptions } from "../contract.js";
import type { GuardModel } from "../engines/guard-model.js";
import { GuardError } from "../errors.js";
import { createMemory } from "../memory/create-memory.js";
import { parse } from "../protocol/parse.js";
import { plainText, plainValue } from "../protocol/plain-input.js";
import { parsePolicy } from "../protocol/policy-schema.js";
import { scanOptionsSchema, textSchema } from "../protocol/schemas.js";
import type { GuardService } from "../protocol/service.js";
import { screenContent } from "../screen/screen-content.js";
import type { Store } from "../store/store.js";
import type { Experiment } from "./assess.js";
import { sessionService } from "./session-service.js";
import { Sessions } from "./sessions.js";

export interface ServiceParts extends ChatOptions {
  model: GuardModel;
  store: Store;
  policy?: Policy;
  /** The store's name, where other tabs may share it. */
  name?: string;
  experiment?: Experiment;
}

async function scan(model: GuardModel, given: string, options?: ScanOptions): Promise<Scan<string>> {
  const text = parse(textSchema, plainText(given), "text");
  const { format, task } = parse(scanOptionsSchema, plainValue(options, "options"), "options") ?? {};
  const { spans } = await screenContent(readContent(text, { format }), model, task);
  return { flagged: spans.length > 0, spans, clean: spans.length > 0 ? cutSpans(text, spans) : text };
}

/** The whole guard, over whichever model and store the platform gives it. */
export function createService({ model, store, policy, name, importWebLlm, experiment }: ServiceParts): GuardService {
  const checkedPolicy = parsePolicy(policy);
  const sessions = new Sessions(store);
  const memory = createMemory({ store, model, name, eraseFromSessions: (text) => sessions.erase(text) });
  const chat = createChat({ importWebLlm });
  const open: Omit<GuardService, "close"> = {
    ...sessionService(sessions, { model, policy: checkedPolicy, memory: memory.forSessions, chat, experiment }),
    ...memory.service,
    ...chat.service,
    status: async () => ({ engine: model.engine, persistent: store.persistent }),
    scan: (text, options) => scan(model, text, options),
  };
  void sessions.sweep();

  let closing: Promise<void> | undefined;
  const inFlight = new Set<(error: GuardError) => void>();
  const closed = (): GuardError => new GuardError("closed", "The guard was closed.");
  const untilClosed =
    (method: (...args: never[]) => Promise<unknown>) =>
    (...args: never[]): Promise<unknown> =>
      new Promise((resolve, reject) => {
        if (closing) throw closed();
        const outcome = method(...args);
        inFlight.add(reject);
        outcome.then(resolve, reject).finally(() => inFlight.delete(reject));
      });

  async function close(): Promise<void> {
    for (const reject of inFlight) reject(closed());
    memory.close();
    await Promise.allSettled([chat.close(), model.close(), store.close()]);
  }

  const methods = Object.entries(open).map(([key, method]) => [key, untilClosed(method)]);
  return { ...(Object.fromEntries(methods) as typeof open), close: () => (closing ??= close()) };
}
