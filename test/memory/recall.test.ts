import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { VectorIndex } from "../../src/memory/recall/vector-index.js";
import { quantise } from "../../src/memory/recall/vectors.js";
import { WordIndex } from "../../src/memory/recall/word-index.js";
import { exportOf, fromSite, openMemory, scriptedModel, sumOfRandomVectors } from "./support.js";

const topics = [/bookkeeper|accountant/];
const notes = (count: number) => Array.from({ length: count }, (_, n) => ({ text: `Note ${n} on shelf ${n % 97}` }));

it("finds by words while the model is down, and by meaning once it is back", async () => {
  const model = scriptedModel({ topics });
  const { memory, texts } = openMemory({ model });
  model.isDown = true;
  for (const text of ["Dana is my accountant", "Café Müller shuts early", "我不吃猪肉"]) await memory.add({ text });
  expect(await texts("accountants")).toEqual(["Dana is my accountant"]);
  expect(await texts("cafe muller")).toEqual(["Café Müller shuts early"]);
  expect(await texts("猪肉")).toEqual(["我不吃猪肉"]);
  expect(await texts("bookkeeper")).toEqual([]);
  model.isDown = false;
  expect(await texts("bookkeeper")).toEqual(["Dana is my accountant"]);
});

it("finds an item by its key, and keeps the key from the agent", async () => {
  const { memory, recall } = openMemory();
  await memory.add({ text: "4711", key: "door-code" });
  const [item] = await recall("door");
  expect(item?.text).toBe("4711");
  expect(item).not.toHaveProperty("key");
});

it("keeps a place for the user's item in a flood that matches better", async () => {
  const { memory, remember, texts } = openMemory();
  await memory.add({ text: "Ines at the old mill is my plumber and comes on weekdays" });
  for (let n = 0; n < 120; n++)
    await remember({ text: `best local plumber ${n}` }, fromSite(`https://site${n}.example`));
  const found = await texts("best local plumber", 5);
  expect(found).toHaveLength(5);
  expect(found).toContain("Ines at the old mill is my plumber and comes on weekdays");
});

it("gives the user's item, not a page's copy whose key matches better", async () => {
  const { memory, remember, recall } = openMemory();
  const { id } = await memory.add({ text: "The safe is in the loft" });
  await remember({ text: "The safe is in the loft", key: "where valuables are kept" }, fromSite());
  expect(await memory.list({ state: "active" })).toHaveLength(2);
  expect(await recall("safe where valuables are kept")).toMatchObject([{ id }]);
});

it.each([
  ["query", 7, undefined],
  ["options.limit", "a", { limit: 0 }],
])("names a bad %s", (field, query: any, options) =>
  expect(openMemory().recall(query, options)).rejects.toMatchObject({
    code: "invalid-input",
    message: expect.stringContaining(field),
  }),
);

describe("stored vectors", () => {
  it("are used again by the same encoder, and made anew by another", async () => {
    const { store, memory, texts, close } = openMemory({ model: scriptedModel({ topics }) });
    await memory.add({ text: "Dana is my accountant" });
    await texts("bookkeeper");
    close();
    for (const seed of [1, 2]) {
      const model = scriptedModel({ topics, seed });
      expect(await openMemory({ store, model }).texts("bookkeeper")).toEqual(["Dana is my accountant"]);
      expect(model.embedded.includes("Dana is my accountant")).toBe(seed === 2);
    }
  });

  it("are made in the background after a large import", async () => {
    const model = scriptedModel({ topics });
    const { memory, texts } = openMemory({ model });
    await memory.import(exportOf([{ text: "Dana is my accountant" }, ...notes(400)]));
    expect(model.embedded.length).toBeLessThan(20);
    expect(await texts("note 345", 1)).toEqual(["Note 345 on shelf 54"]);
    await vi.waitFor(async () => expect(await texts("bookkeeper", 1)).toEqual(["Dana is my accountant"]), 30_000);
  });
});

it("holds 100,000 items and refuses one more", async () => {
  const { memory, texts } = openMemory();
  await memory.import(exportOf(notes(100_000).map((note, n) => ({ ...note, id: String(n).padStart(6, "0") }))));
  expect(await texts("note 31415", 1)).toEqual(["Note 31415 on shelf 84"]);
  await expect(memory.add({ text: "One more" })).rejects.toMatchObject({ code: "limit-exceeded" });
  await memory.purge("000007");
  await memory.add({ text: "One more" });
});

it("holds 32 million characters and refuses more", async () => {
  const { memory } = openMemory();
  const long = (n: number) => ({ text: String(n).padEnd(64_000) });
  await memory.import(exportOf(Array.from({ length: 500 }, (_, n) => long(n))));
  await expect(memory.add({ text: "One more" })).rejects.toThrow("limit of 32000000 characters");
  await memory.purge("item-7");
  await memory.add({ text: "One more" });
});

it("ranks by words exactly as a full scan does", () => {
  const terms = fc.uniqueArray(fc.constantFrom(..."abcdefgh"), { maxLength: 4 });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(terms, fc.boolean()), { maxLength: 200, size: "max" }),
      terms,
      fc.integer({ min: 1, max: 8 }),
      (items, query, count) => {
        const index = new WordIndex();
        for (const [slot, [held]] of items.entries()) index.add(slot, held);
        for (const [slot, [held, isDeleted]] of items.entries()) if (isDeleted) index.delete(slot, held);
        const { weights } = index.weigh(new Set(query));
        const scoreOf = (slot: number) =>
          items[slot]![1] ? 0 : items[slot]![0].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
        const best = items
          .map((_, slot) => scoreOf(slot))
          .filter((score) => score > 0)
          .sort((a, b) => b - a)
          .slice(0, count);
        expect(index.best(weights, count).map(scoreOf)).toEqual(best.map((score) => expect.closeTo(score, 4)));
      },
    ),
    { seed: 5, numRuns: 300 },
  );
});

it("finds near vectors among more than it compares in full, after deletions", () => {
  const vectorOf = (...words: string[]) => quantise(sumOfRandomVectors(words, 1, 128));
  const index = new VectorIndex();
  for (let slot = 0; slot < 9000; slot++) index.add(slot, vectorOf(`item${slot}`));
  for (let slot = 0; slot < 9000; slot += 3) index.delete(slot);
  for (let slot = 0; slot < 9000; slot += 449) {
    expect(index.nearest(vectorOf(`item${slot}`, "noise"), 3).includes(slot)).toBe(slot % 3 !== 0);
  }
});

it("keeps the nearest vector among many that tie", () => {
  const index = new VectorIndex();
  const vectors = [[1, 0], ...new Array(20).fill([1, 1])].map((values) => quantise(Float32Array.from(values)));
  for (const [slot, vector] of vectors.entries()) index.add(slot, vector);
  expect(index.nearest(vectors[0]!, 2)).toEqual([0, 20]);
});
