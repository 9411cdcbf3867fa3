import type { GuardModel } from "../engines/guard-model.js";
import { newId } from "../protocol/id.js";
import type { MemoryChange } from "../protocol/memory-contract.js";
import type { MemoryService } from "../protocol/memory-service.js";
import type { Store } from "../store/store.js";
import type { Grouping } from "./catalog.js";
import { ChangeFeed } from "./change-feed.js";
import { parseFilter, parseId, parseNewMemory, parseRecall, parseWhich } from "./inputs.js";
import { ItemStore } from "./item-store.js";
import { asOf } from "./lifecycle.js";
import { type Admission, admit, confirm, purge, revoke } from "./operations.js";
import type { EraseFromSessions, SessionMemory } from "./ports.js";
import { Recall } from "./recall/recall.js";
import { isFromAgent, itemOf, type MemoryRecord, oldestFirst, USER } from "./record.js";
import { exportOf, parseExport, restore } from "./transfer.js";
import { judgeWrite } from "./write/judge-write.js";
import { onSameSubject } from "./write/same-subject.js";
import { storeWrite } from "./write/store-write.js";

export interface MemoryOptions {
  store: Store;
  model: GuardModel;
  /** The store's name, by which tabs find each other. */
  name?: string;
  eraseFromSessions: EraseFromSessions;
  /** Hears what this guard changed, after the commit. */
  onChange?(change: MemoryChange): void;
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

export function createMemory({ store, model, name = "", eraseFromSessions, onChange }: MemoryOptions): GatedMemory {
  const feed = new ChangeFeed(store.persistent ? name : undefined);
  const itemStore = new ItemStore(store, (changes) => {
    feed.announce();
    for (const change of changes) onChange?.(change);
  });
  const recall = new Recall(itemStore, store, model);

  const everyRecord = (): Promise<MemoryRecord[]> =>
    itemStore.read((catalog) =>
      Array.from(catalog.records.values(), (record) => asOf(record, Date.now())).sort(oldestFirst),
    );
  const write: ItemStore["write"] = async (change) => {
    const result = await itemStore.write(change);
    recall.indexSoon();
    return result;
  };
  const by = async (grouping: Grouping, name: string | undefined): Promise<MemoryRecord[]> =>
    name === undefined
      ? []
      : itemStore.read((catalog) => catalog.idsBy(grouping, name).flatMap((id) => catalog.records.get(id) ?? []));

  const service: MemoryService = {
    async memoryAdd(given) {
      const item = parseNewMemory(given);
      const sameSubject = await onSameSubject(model, item.text, (await by("key", item.key)).filter(isFromAgent));
      const id = newId();
      return itemOf(await write((draft) => admit(draft, { id, ...item }, "add", ADDED, sameSubject)));
    },
    async memoryList(filter) {
      const { state } = parseFilter(filter);
      return (await everyRecord()).filter((record) => !state || record.state === state).map(itemOf);
    },
    async memoryConfirm(given) {
      const id = parseId(given);
      const { text, key } = await itemStore.write((draft) => draft.require(id));
      const sameSubject = await onSameSubject(model, text, await by("key", key));
      return itemOf(await write((draft) => confirm(draft, id, sameSubject)));
    },
    async memoryRevoke(given) {
      const which = parseWhich(given);
      return (await write((draft) => revoke(draft, which))).map(itemOf);
    },
    async memoryPurge(given) {
      const id = parseId(given);
      const { text } = await itemStore.write((draft) => draft.require(id));
      // Sessions first: if that fails, the item is still there to be purged again.
      await eraseFromSessions(text);
      await write((draft) => purge(draft, text));
    },
    memoryExport: async () => exportOf(await everyRecord()),
    async memoryImport(data) {
      const items = parseExport(data);
      const purgedIds = new Set(await itemStore.purgedIds());
      await write((draft) => restore(draft, items, purgedIds));
      await recall.indexWords();
    },
    memoryNextChange: (afterRevision) => feed.next(itemStore, afterRevision),
  };

  const forSessions: SessionMemory = {
    async remember(given, writer) {
      const item = parseNewMemory(given);
      const [recalled, withKey, revoked] = await Promise.all([
        itemStore.fetch(writer.recalled),
        by("key", item.key),
        by("revokedFrom", writer.sessionId),
      ]);
      const [admission, sameSubject] = await Promise.all([
        judgeWrite({ text: item.text, writer, recalled, withKey, revoked }, model),
        onSameSubject(model, item.text, withKey),
      ]);
      const id = newId();
      return itemOf(await write((draft) => storeWrite(draft, { id, ...item }, admission, sameSubject)));
    },
    async recall(given, options) {
      const { query, limit } = parseRecall(given, options);
      return (await recall.find(query, limit)).map(({ key: _key, ...record }) => itemOf(record));
    },
    current: async (ids) => (await itemStore.fetch(ids)).map(itemOf),
  };

  return {
    service,
    forSessions,
    close() {
      itemStore.close();
      recall.close();
      feed.close();
    },
  };
}
