import type { Progress } from "../contract.js";
import { loadNodeModel } from "../engines/load-node.js";
import type { GuardService } from "../protocol/service.js";
import type { WorkerStart } from "../protocol/worker-protocol.js";
import { openSqliteStore } from "../store/sqlite.js";
import { ModelPool } from "./model-pool.js";
import { openService } from "./open-service.js";

const DEFAULT_STORAGE = ".umbra-guard";
/** A server may close each guard as its request ends. */
const models = new ModelPool({ keepUnusedMs: 60_000 });

export function openNodeService(start: WorkerStart, onProgress?: (progress: Progress) => void): Promise<GuardService> {
  const { assetsUrl, storage = DEFAULT_STORAGE } = start;
  return openService(start, {
    openStore: (name) => openSqliteStore(storage, name),
    openModel: (reader) =>
      models.open({
        key: assetsUrl ?? "",
        load: (report) => loadNodeModel({ assetsUrl, onProgress: report }),
        reader,
        onProgress,
      }),
  });
}
