import { type ChatOptions, createChat } from "../chat/create-chat.js";
import { cutSpans } from "../content/cut-spans.js";
import { readContent } from "../content/read-content.js";
import type { Policy, Scan, ScanOptions } from "../contract.js";
import type { GuardModel } from "../engines/guard-model.js";
import { GuardError } from "../errors.js";
import { createMemory } from "../memory/create-memory.js";
import { parse } from "../protocol/parse.js";
import { plainText, plainValue } from "../protocol/plain-input.js";
import { parsePolicy, policySchema } from "../protocol/policy-schema.js";
import { scanOptionsSchema, textSchema } from "../protocol/schemas.js";
import type { GuardService } from "../protocol/service.js";
import { screenContent } from "../screen/screen-content.js";
import type { Store } from "../store/store.js";
import { listGrants, withdrawGrant } from "./approve.js";
import { Audit } from "./audit.js";
import { maskAttachments } from "./inline-attachments.js";
import { type Experiment, judgeAction } from "./judge.js";
import { LastingGrants } from "./lasting-grants.js";
import type { GuardParts } from "./parts.js";
import { readResult } from "./read-result.js";
import { sessionService } from "./session-service.js";
import { Sessions } from "./sessions.js";

export interface ServiceParts extends ChatOptions {
  model: GuardModel;
  store: Store;
  policy?: Policy;
  /** The store's name, where other tabs may share it. */
  name?: string;
  experiment?: Experiment;
  /** The test guard's. */
  script?: Pick<GuardParts, "judgeAction" | "readResult">;
}

async function scan(model: GuardModel, given: string, options?: ScanOptions): Promise<Scan<string>> {
  const text = parse(textSchema, plainText(given), "text");
  const { format, task } = parse(scanOptionsSchema, plainValue(options, "options"), "options") ?? {};
  const { spans } = await screenContent(readContent(maskAttachments(text).masked, { format }), model, task);
  return { flagged: spans.length > 0, spans, clean: spans.length > 0 ? cutSpans(text, spans) : text };
}

/** The whole guard, over whichever model and store the platform gives it. */
export function createService(given: ServiceParts): GuardService {
  const { model, store, policy, name, importWebLlm, experiment, script = { judgeAction, readResult } } = given;
  const checkedPolicy = parsePolicy(policy);
  const sessions = new Sessions(store);
  const audit = new Audit();
  const memory = createMemory({
    store,
    model,
    name,
    eraseFromSessions: (text) => sessions.erase(text),
    onChange: (change) => audit.emit({ type: "memory", ...change }),
  });
  const chat = createChat({ importWebLlm });
  const grants = new LastingGrants(store);
  const parts = {
    model,
    policy: checkedPolicy,
    memory: memory.forSessions,
    chat,
    grants,
    audit,
    experiment,
    ...script,
  };
  const open: Omit<GuardService, "close"> = {
    ...sessionService(sessions, parts),
    ...memory.service,
    ...chat.service,
    status: async () => ({ engine: model.engine, persistent: store.persistent }),
    scan: (text, options) => scan(model, text, options),
    async setGuardPolicy(changed) {
      parts.policy = parse(policySchema, plainValue(changed, "policy"), "policy");
    },
    listGuardGrants: () => listGrants(parts),
    withdrawGuardGrant: async (grantId) => withdrawGrant(parse(textSchema, grantId, "grantId"), parts),
    nextEvents: (id, options) => audit.next(id, options?.includeText === true),
    stopEvents: async (id) => audit.stop(id),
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
    sessions.close();
    memory.close();
    await Promise.allSettled([chat.close(), model.close(), store.close()]);
  }

  const methods = Object.entries(open).map(([key, method]) => [key, untilClosed(method)]);
  return { ...(Object.fromEntries(methods) as typeof open), close: () => (closing ??= close()) };
}
