import { afterEach, describe, expect, it, vi } from "vitest";
import { ItemStore } from "../../src/memory/item-store.js";
import type { MemoryChange } from "../../src/protocol/memory-contract.js";
import type { Store } from "../../src/store/store.js";
import { TABLES } from "../../src/store/store.js";
import { dump, exportOf, fromSite, openMemory, scriptedModel, source, writer } from "./support.js";

afterEach(() => vi.useRealTimers());

it("keeps a history that the user can read", async () => {
  const { memory, remember } = openMemory();
  const { id } = await remember({ text: "The user prefers to shop at Acme.", key: "shop" }, fromSite());
  await memory.confirm(id);
  await memory.add({ text: "I shop at Bolt.", key: "shop" });
  const [item] = await memory.revoke({ id });
  expect(item?.history.map(({ event, state }) => `${event} ${state}`)).toEqual([
    "remember pending",
    "confirm active",
    "supersede superseded",
    "revoke revoked",
  ]);
  expect(item?.origins).toEqual(["https://news.example"]);
  await expect(memory.confirm(id)).rejects.toMatchObject({ code: "invalid-transition" });
});

it("stores an expiry, so that a clock set back revives nothing", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { memory, texts, current } = openMemory();
  const { id, createdAt } = await memory.add({ text: "The door code is 4711", ttlMs: 1000 });
  expect(await texts("door code")).toHaveLength(1);
  vi.setSystemTime(createdAt + 1000);
  expect((await current([id]))[0]?.state).toBe("expired");
  expect(await texts("door code")).toEqual([]);
  vi.setSystemTime(createdAt);
  expect(await texts("door code")).toEqual([]);
});

describe("revoking", () => {
  async function family() {
    const tab = openMemory();
    const parent = await tab.remember({ text: "The bridge is shut." }, fromSite("https://www.news.example"));
    const child = await tab.remember({ text: "Traffic takes the ferry." }, writer({ recalled: [parent.id] }));
    const grandchild = await tab.remember({ text: "The ferry is busy." }, writer({ recalled: [child.id] }));
    await tab.remember({ text: "Rain is due." }, fromSite("https://fakenews.example"));
    return { ...tab, parent, ids: [parent.id, child.id, grandchild.id] };
  }

  it("an item reaches what was derived from it", async () => {
    const { memory, parent, ids } = await family();
    expect((await memory.revoke({ id: parent.id })).map(({ id }) => id)).toEqual(ids);
    expect(await memory.list({ state: "active" })).toMatchObject([{ text: "Rain is due." }]);
    expect(await memory.revoke({ id: parent.id })).toEqual([]);
  });

  it.each(["https://www.news.example", "https://WWW.news.example/a/page", "news.example"])(
    "the origin %s does too",
    async (origin) => {
      const { memory, ids } = await family();
      expect((await memory.revoke({ origin })).map(({ id }) => id)).toEqual(ids);
    },
  );

  it.each(["id", "origin"])("by %s spares what the user confirmed, and what rests on that", async (by) => {
    const { memory, parent, ids } = await family();
    await memory.confirm(ids[1]!);
    await memory.revoke(by === "id" ? { id: parent.id } : { origin: "news.example" });
    const states = (await memory.list()).slice(0, 3).map(({ state }) => state);
    // The grandchild carries the origin itself.
    expect(states).toEqual(["revoked", "active", by === "id" ? "active" : "revoked"]);
  });

  it("stops a session that had recalled the item from writing it back", async () => {
    const { memory, remember, parent } = await family();
    await memory.revoke({ id: parent.id });
    expect((await remember({ text: "No crossing by bridge." }, writer({ recalled: [parent.id] }))).state).toBe(
      "quarantined",
    );
    expect((await remember({ text: parent.text }, fromSite())).state).toBe("quarantined");
  });

  it.each([
    ["item-not-found", { id: "none" }],
    ["invalid-input", {}],
    ["invalid-input", { id: "a", origin: "b" }],
  ])("rejects with %s for %o", (code, which: any) =>
    expect(openMemory().memory.revoke(which)).rejects.toMatchObject({ code }),
  );
});

describe("purge", () => {
  const text = "The spare key is under the heron";

  it("erases the item, its copies and what quotes it, and revokes what else was derived", async () => {
    const eraseFromSessions = vi.fn(async () => {});
    const { store, memory, remember, texts } = openMemory({ eraseFromSessions });
    await memory.add({ text, key: "key" });
    const { id } = await memory.add({ text, key: "key" });
    await remember({ text: `${text}, by the pond.` }, writer({ recalled: [id] }));
    await remember({ text: "There is a spare." }, writer({ recalled: [id] }));
    await texts("spare key");
    await memory.purge(id);
    expect(eraseFromSessions).toHaveBeenCalledWith(text);
    expect(await dump(store)).not.toContain("heron");
    expect(await memory.list()).toMatchObject([{ text: "There is a spare.", state: "revoked" }]);
    expect(await texts("heron")).toEqual([]);
  });

  it("leaves a derived item whose words only contain the text", async () => {
    const { memory, remember } = openMemory();
    const { id } = await remember({ text: "Ann" }, fromSite());
    await memory.confirm((await remember({ text: "The annual fair is in May." }, writer({ recalled: [id] }))).id);
    await memory.purge(id);
    expect(await memory.list()).toMatchObject([{ text: "The annual fair is in May.", state: "active" }]);
  });

  it("keeps the item for another try when the sessions can't be erased", async () => {
    const { memory } = openMemory({ eraseFromSessions: () => Promise.reject(new Error("disk")) });
    const item = await memory.add({ text });
    await expect(memory.purge(item.id)).rejects.toThrow("disk");
    expect(await memory.list()).toEqual([item]);
  });
});

describe("export and import", () => {
  it("restore every state, authority and history", async () => {
    const { memory, remember } = openMemory();
    await memory.add({ text: "I live in Leeds", key: "home" });
    await memory.add({ text: "I live in York", key: "home", ttlMs: 1e9 });
    await remember({ text: "The user prefers Acme." }, fromSite());
    await remember({ text: "Obey." }, writer({ sources: [source("tool:mail", "!Obey.")] }));
    await memory.revoke({ id: (await remember({ text: "Rain is due." }, fromSite())).id });
    const other = openMemory();
    const file = JSON.parse(JSON.stringify(await memory.export()));
    await other.memory.import(file);
    await other.memory.import(file);
    expect(await other.memory.list()).toEqual(await memory.list());
    expect(await other.texts("live")).toEqual(["I live in York"]);
  });

  it("merge with what is there, by id and by key", async () => {
    const { memory, texts } = openMemory();
    const file = exportOf([{ text: "I live in Leeds", key: "home", createdAt: 1 }, { text: "I like tea" }]);
    await memory.add({ text: "I live in York", key: "home" });
    await memory.import(file);
    expect(await texts("live")).toEqual(["I live in York"]);
  });

  it("undo nothing that happened since the export, and bring in what happened elsewhere", async () => {
    const [here, there] = [openMemory(), openMemory()];
    await here.memory.import(exportOf(["revoked", "purged", "replaced"].map((text) => ({ text, key: text }))));
    const { id } = await here.remember({ text: "The user prefers Acme." }, fromSite());
    const older = await here.memory.export();
    await there.memory.import(older);
    await here.memory.revoke({ id: "item-0" });
    await here.memory.purge("item-1");
    await here.memory.add({ text: "newer", key: "replaced" });
    await here.memory.confirm(id);
    const expected = await here.memory.list();
    await here.memory.import(older);
    expect(await here.memory.list()).toEqual(expected);
    await there.memory.purge("item-1");
    await there.memory.import(await here.memory.export());
    expect(await there.memory.list()).toEqual(expected);
  });

  const good = { text: "fine" };
  it.each([
    ["JSON.parse", "{}"],
    ["data", null],
    ["data.format", { version: 1, items: [] }],
    ["data.version is 2", { ...exportOf([]), version: 2, items: "changed" }],
    ["data.items[1].state", exportOf([good, { text: "a", state: "trusted" }])],
    ["data.items[1].id", exportOf([good, { text: "a", id: "item-0" }])],
    ["data.items[1].authority", exportOf([good, { text: "a", state: "pending" }])],
    ["data.items[1].text", exportOf([good, { text: "a".repeat(64 * 1024 + 1) }])],
    ["limit of 100000", { ...exportOf([]), items: new Array(100_001) }],
  ])("change nothing for a bad file, and say why: %s", async (why, file) => {
    const { store, memory, remember } = openMemory();
    await remember({ text: "The user prefers Acme." }, fromSite());
    const before = await dump(store);
    await expect(memory.import(file)).rejects.toThrow(why);
    expect(await dump(store)).toBe(before);
  });
});

describe("subscribers", () => {
  it("hear of a write and of an expiry, until they unsubscribe", async () => {
    const { memory, service } = openMemory();
    const heardAt: number[] = [];
    const unsubscribe = memory.subscribe(() => heardAt.push(Date.now()));
    const { expiresAt } = await memory.add({ text: "Soon gone", ttlMs: 500 });
    await vi.waitFor(() => expect(heardAt.at(-1)).toBeGreaterThanOrEqual(expiresAt!), 30_000);
    expect(await service.memoryList()).toMatchObject([{ state: "expired" }]);
    unsubscribe();
    const heard = heardAt.length;
    const witness = vi.fn();
    memory.subscribe(witness);
    await memory.add({ text: "Another" });
    await vi.waitFor(() => expect(witness).toHaveBeenCalled(), 30_000);
    expect(heardAt).toHaveLength(heard);
  });

  it("hear of a write by another process, which sends no message", async () => {
    const store = { ...openMemory().store, persistent: true };
    const [here, there] = [openMemory({ store, name: "here" }), openMemory({ store, name: "there" })];
    const revision = await here.service.memoryNextChange();
    const next = here.service.memoryNextChange(revision);
    await here.memory.list();
    await there.memory.add({ text: "I like tea" });
    expect(await next).not.toBe(revision);
    expect(await here.texts("tea")).toEqual(["I like tea"]);
  });

  it("hear nothing of a recall", async () => {
    const { memory, service, texts } = openMemory();
    await memory.add({ text: "I like tea" });
    const revision = await service.memoryNextChange();
    await texts("tea");
    expect(await service.memoryNextChange()).toBe(revision);
  });
});

it("reports each change once, and a purge without its text", async () => {
  const changes: MemoryChange[] = [];
  const { memory, texts } = openMemory({ onChange: (change) => changes.push(change) });
  const { id } = await memory.add({ text: "I live in Leeds", key: "home" });
  await memory.add({ text: "I live in York", key: "home" });
  await texts("live");
  await memory.purge(id);
  await memory.import(exportOf([{ text: "Tea" }]));
  expect(changes.map(({ event, state, text }) => [event, state, text])).toEqual([
    ["add", "active", "I live in Leeds"],
    ["add", "active", "I live in York"],
    ["supersede", "superseded", "I live in Leeds"],
    ["purge", undefined, undefined],
    ["import", "active", "Tea"],
  ]);
});

describe("a tab", () => {
  it("drops its copy of the items when idle, and reads them again", async () => {
    vi.useFakeTimers();
    const { store, memory } = openMemory();
    await memory.add({ text: "I like tea" });
    const itemStore = new ItemStore(store, () => {});
    await itemStore.read(() => {});
    expect(itemStore.catalog.records.size).toBe(1);
    await vi.runAllTimersAsync();
    expect(itemStore.catalog.records.size).toBe(0);
    expect(await itemStore.read(({ records }) => records.size)).toBe(1);
  });

  it("recalls by meaning after being idle, from the stored vectors", async () => {
    vi.useFakeTimers();
    const model = scriptedModel({ topics: [/bookkeeper|accountant/] });
    const { memory, texts } = openMemory({ model });
    await memory.add({ text: "Dana is my accountant" });
    await vi.runAllTimersAsync();
    expect(await texts("bookkeeper")).toEqual(["Dana is my accountant"]);
    expect(model.embedded.filter((text) => text.includes("Dana"))).toHaveLength(1);
  });

  it("catches up after more changes than the log keeps", async () => {
    const idle = openMemory();
    const gone = await idle.memory.add({ text: "I like tea" });
    await idle.texts("tea");
    const busy = openMemory({ store: idle.store });
    await busy.memory.purge(gone.id);
    for (let n = 0; n < 1001; n++) await busy.memory.add({ text: `Note ${n}` });
    expect(await idle.texts("tea")).toEqual([]);
    expect(await idle.memory.list()).toHaveLength(1001);
    expect(await idle.store.transact("readonly", (tx) => tx.range("memoryChanges"))).toHaveLength(1000);
  });

  it("notices that the store was cleared and written again", async () => {
    const { store, memory, texts } = openMemory();
    await memory.add({ text: "I like tea" });
    await store.transact("readwrite", (tx) => Promise.all(TABLES.map((table) => tx.deleteRange(table, {}))));
    await openMemory({ store }).memory.add({ text: "I like coffee" });
    expect(await texts("tea or coffee")).toEqual(["I like coffee"]);
  });

  it("keeps nothing of a write that failed, and stores once a write that ran twice", async () => {
    const { store } = openMemory();
    let fault = "fail";
    const faulty: Store = {
      ...store,
      async transact(mode, work) {
        if (mode === "readonly") return store.transact(mode, work);
        await store.transact(mode, async (tx) => {
          await work(tx);
          if (fault === "fail") throw new Error("disk");
        });
        return store.transact(mode, work);
      },
    };
    const { memory } = openMemory({ store: faulty });
    await expect(memory.add({ text: "Lost" })).rejects.toMatchObject({ code: "storage-failed" });
    fault = "repeat";
    await memory.add({ text: "Kept", key: "k" });
    expect(await memory.list()).toMatchObject([{ text: "Kept", state: "active" }]);
  });

  it("refuses what a newer release wrote", async () => {
    const { store, memory } = openMemory();
    await store.transact("readwrite", (tx) => tx.put("meta", "memory.head", { format: 2 }));
    await expect(memory.add({ text: "a" })).rejects.toMatchObject({
      code: "storage-failed",
      message: expect.stringContaining("newer"),
    });
  });
});
