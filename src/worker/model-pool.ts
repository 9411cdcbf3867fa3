import type { Progress } from "../contract.js";
import type { GuardModel } from "../engines/guard-model.js";
import type { SharedModel } from "../engines/model-over.js";
import { GuardError } from "../errors.js";

type OnProgress = (progress: Progress) => void;

export interface ModelRequest {
  /** Requests with one key get one model. */
  key: string;
  load(onProgress: OnProgress): Promise<SharedModel>;
  reader: string;
  onProgress?: OnProgress;
}

interface Entry {
  model: Promise<SharedModel>;
  users: Set<ModelRequest>;
  progress?: Progress;
  unloading?: ReturnType<typeof setTimeout>;
}

/** Loads each model once for all the guards that ask for it, and unloads it after the last has closed. */
export class ModelPool {
  readonly #entries = new Map<string, Entry>();
  readonly #keepUnusedMs: number;

  constructor({ keepUnusedMs }: { keepUnusedMs: number }) {
    this.#keepUnusedMs = keepUnusedMs;
  }

  async open(request: ModelRequest): Promise<GuardModel> {
    const entry = this.#entries.get(request.key) ?? this.#load(request);
    if (entry.progress) request.onProgress?.(entry.progress);
    clearTimeout(entry.unloading);
    entry.users.add(request);
    const model = await entry.model;
    const closed = new AbortController();
    return {
      get engine() {
        return model.engine;
      },
      read: (inputs) => model.read(inputs, { id: request.reader, signal: closed.signal }),
      close: async () => {
        closed.abort(new GuardError("closed", "The guard is closed."));
        if (entry.users.delete(request) && entry.users.size === 0) this.#unloadLater(request.key, entry, model);
      },
    };
  }

  #load({ key, load }: ModelRequest): Entry {
    const report: OnProgress = (progress) => {
      entry.progress = progress;
      for (const user of entry.users) user.onProgress?.(progress);
    };
    const entry: Entry = { model: Promise.resolve(report).then(load), users: new Set() };
    // The next guard tries again.
    entry.model.catch(() => this.#entries.delete(key));
    this.#entries.set(key, entry);
    return entry;
  }

  #unloadLater(key: string, entry: Entry, model: SharedModel): void {
    entry.unloading = setTimeout(() => {
      this.#entries.delete(key);
      void model.close();
    }, this.#keepUnusedMs);
    entry.unloading.unref?.();
  }
}
