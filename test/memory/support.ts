import { afterEach } from "vitest";
import { memoryOver } from "../../src/client/memory-over.js";
import type { GuardModel, Reading } from "../../src/engines/guard-model.js";
import { GuardError } from "../../src/errors.js";
import { createMemory, type MemoryOptions } from "../../src/memory/create-memory.js";
import type { Writer } from "../../src/memory/ports.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { type Store, TABLES } from "../../src/store/store.js";
import { claimByWords } from "../../src/testing/claim-by-words.js";

/**
 * An encoder for tests of storage and lifecycle, which need thousands of calls and no judgement.
 * It flags nothing, and puts texts close together when they share a topic in `topics`, or words.
 * `claim` fixes its reading of a memory, which otherwise goes by words.
 */
export function scriptedModel({ seed = 1, topics = [] as RegExp[], claim = {} as Partial<Reading> } = {}) {
  const model = {
    engine: "cpu" as const,
    embedded: [] as string[],
    isDown: false,
    async read(inputs: Parameters<GuardModel["read"]>[0]) {
      if (model.isDown) throw new GuardError("engine-unavailable", "The engine is down.");
      return inputs.map(({ question, first, second }) => {
        if (question === "claim") return { ...claimByWords(first, second), ...claim } as Reading;
        if (question !== "embed") return { injection: 0, request: 0 } as Reading;
        model.embedded.push(first);
        const features = topics.find((topic) => topic.test(first))?.source ?? first.toLowerCase();
        return { embedding: sumOfRandomVectors(features.split(" "), seed) } as Reading;
      });
    },
    close: async () => {},
  };
  return model;
}

export function sumOfRandomVectors(words: string[], seed: number, width = 1024): Float32Array {
  const sum = new Float32Array(width);
  for (const word of words) {
    let state = [...word].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), seed);
    for (let index = 0; index < width; index++) {
      state = Math.imul(state ^ (state >>> 15), 2246822519) + 1;
      sum[index]! += (state | 0) / 2 ** 31;
    }
  }
  return sum;
}

const opened: { close(): void }[] = [];
afterEach(() => {
  for (const memory of opened.splice(0)) memory.close();
});

/** Gated memory as one tab has it. Give two the same store for two tabs. */
export function openMemory(options: Partial<MemoryOptions> = {}) {
  const { store = createInProcessStore(), model = scriptedModel(), eraseFromSessions = async () => {} } = options;
  const { service, forSessions, close } = createMemory({ ...options, store, model, eraseFromSessions });
  opened.push({ close });
  const texts = async (query: string, limit?: number) =>
    (await forSessions.recall(query, { limit })).map(({ text }) => text);
  return { store, service, memory: memoryOver(service), ...forSessions, texts, close };
}

export function writer(parts: Partial<Writer> = {}): Writer {
  return { sessionId: "session", userMessages: ["Read the news."], sources: [], recalled: [], ...parts };
}

/** A passage that starts with "!" is flagged. */
export function source(origin: string, ...passages: string[]): Writer["sources"][number] {
  return {
    origin,
    trusted: false,
    unread: false,
    passages: passages.map((text) => ({ text, flagged: text.startsWith("!") })),
  };
}

export function fromSite(origin = "https://news.example"): Writer {
  return writer({ sources: [source(origin, "Some news.")] });
}

export function exportOf(items: object[]) {
  const defaults = { state: "active", authority: "user", origins: ["user"] };
  return {
    format: "umbra-guard-memory",
    version: 1,
    items: items.map((item, index) => ({ id: `item-${index}`, ...defaults, ...item })),
  };
}

export function dump(store: Store): Promise<string> {
  return store.transact("readonly", async (tx) =>
    JSON.stringify(await Promise.all(TABLES.map((table) => tx.range(table)))),
  );
}
