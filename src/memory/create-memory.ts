import type { GuardModel } from "../engines/guard-model.js";
import { newId } from "../session/id.js";
import type { Store } from "../store/store.js";
import { ChangeFeed } from "./change-feed.js";
import { parseFilter, parseId, parseNewMemory, parseRecall, parseWhich } from "./inputs.js";
import { Ledger } from "./ledger.js";
import { asOf } from "./lifecycle.js";
import { type Admission, admit, confirm, purge, revoke } from "./operations.js";
import type { EraseFromSessions, SessionMemory } from "./ports.js";
import { Recall } from "./recall/recall.js";
import { itemOf, type MemoryRecord, oldestFirst, USER } from "./record.js";
import type { MemoryService } from "./service.js";
import { exportOf, parseExport, restore } from "./transfer.js";
import { judgeWrite } from "./write/judge-write.js";
import { storeWrite } from "./write/store-write.js";

export interface MemoryOptions {
  store: Store;
  model: GuardModel;
  /** The store's name, by which tabs find each other. */
  name?: string;
  eraseFromSessions: EraseFromSessions;
}

export interface GatedMemory {
  service: MemoryService;
  forSessions: SessionMemory;
  close(): void;
}

const ADDED: Admission = {
  state: "active",
  authority: "user",
  origins: [USER],
  derivedFrom: [],
  reason: "You added it.",
};

export function createMemory({ store, model, name = "", eraseFromSessions }: MemoryOptions): GatedMemory {
  const feed = new ChangeFeed(store.persistent ? name : undefined);
  const ledger = new Ledger(store, () => feed.announce());
  const recall = new Recall(ledger, store, model);

  const everyRecord = (): Promise<MemoryRecord[]> =>
    ledger.read((catalog) =>
      Array.from(catalog.records.values(), (record) => asOf(record, Date.now())).sort(oldestFirst),
    );
  const write: Ledger["write"] = async (change) => {
    const result = await ledger.write(change);
    recall.indexSoon();
    return result;
  };

  const service: MemoryService = {
    async memoryAdd(given) {
      const item = parseNewMemory(given);
      const id = newId();
      return itemOf(await write((draft) => admit(draft, id, item, "add", ADDED)));
    },
    async memoryList(filter) {
      const { state } = parseFilter(filter);
      return (await everyRecord()).filter((record) => !state || record.state === state).map(itemOf);
    },
    async memoryConfirm(given) {
      const id = parseId(given);
      return itemOf(await write((draft) => confirm(draft, id)));
    },
    async memoryRevoke(given) {
      const which = parseWhich(given);
      return (await write((draft) => revoke(draft, which))).map(itemOf);
    },
    async memoryPurge(given) {
      const id = parseId(given);
      const { text } = await ledger.write((draft) => draft.require(id));
      // Sessions first: if that fails, the item is still there to be purged again.
      await eraseFromSessions(text);
      await write((draft) => purge(draft, text));
    },
    memoryExport: async () => exportOf(await everyRecord()),
    async memoryImport(data) {
      const items = parseExport(data);
      await write((draft) => restore(draft, items));
      await recall.indexWords();
    },
    memoryNextChange: (afterRevision) => feed.next(ledger, afterRevision),
  };

  const forSessions: SessionMemory = {
    async remember(given, writer) {
      const item = parseNewMemory(given);
      const judged = await judgeWrite(item.text, writer, await ledger.fetch(writer.recalled), model);
      const id = newId();
      return itemOf(await write((draft) => storeWrite(draft, id, item, judged)));
    },
    async recall(given, options) {
      const { query, limit } = parseRecall(given, options);
      return (await recall.find(query, limit)).map(({ key: _key, ...record }) => itemOf(record));
    },
    current: async (ids) => (await ledger.fetch(ids)).map(itemOf),
  };

  return {
    service,
    forSessions,
    close() {
      ledger.close();
      recall.close();
      feed.close();
    },
  };
}
