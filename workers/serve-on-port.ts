import { expose } from "comlink";
import { outcomeOf } from "../src/client/outcome.js";
import type { ProgressMessage, WorkerApi, WorkerStart } from "../src/client/worker-protocol.js";
import type { Progress } from "../src/contract.js";
import { loadBrowserModel } from "../src/engines/load-browser.js";
import { createService } from "../src/session/create-service.js";
import { parsePolicy } from "../src/session/parse-policy.js";
import type { GuardService } from "../src/session/service.js";
import { openIndexedDbStore } from "../src/store/indexed-db.js";
import { importWebLlmFrom } from "./import-web-llm.js";

let lastStart: Promise<unknown> = Promise.resolve();

/** Serves one guard. A host's Worker may serve several. */
export function serveOnPort(port: MessagePort): void {
  const onProgress = (progress: Progress) => port.postMessage({ progress } satisfies ProgressMessage);
  let service: GuardService;
  const api: WorkerApi = {
    start(start) {
      // Two web-llm engines that load at once spoil each other.
      const started = lastStart.then(() =>
        outcomeOf(async () => {
          service = await openService(start, onProgress);
        }),
      );
      lastStart = started;
      return started;
    },
    call: (method, args) => outcomeOf(() => Reflect.apply(service[method as keyof GuardService], service, args)),
  };
  expose(api, port);
}

/** What can fail quickly goes before the download. */
async function openService(start: WorkerStart, onProgress: (progress: Progress) => void): Promise<GuardService> {
  const { name, engine, assets, webLlmUrl } = start;
  const policy = parsePolicy(start.policy ?? {});
  const store = await openIndexedDbStore(name);
  try {
    const importWebLlm = () => importWebLlmFrom(webLlmUrl);
    const model = await loadBrowserModel({ engine, assets, onProgress, importWebLlm });
    return createService({ model, store, policy, name, importWebLlm });
  } catch (error) {
    await store.close();
    throw error;
  }
}
