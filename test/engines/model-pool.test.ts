import { afterEach, expect, test, vi } from "vitest";
import { loadNodeModel } from "../../src/engines/load-node.js";
import { ModelPool, type ModelRequest } from "../../src/worker/model-pool.js";

const loader = () => vi.fn<ModelRequest["load"]>((onProgress) => loadNodeModel({ onProgress }));
const lines = Array.from({ length: 200 }, (_, index) => ({ question: "screen" as const, first: `line ${index}` }));

afterEach(() => vi.useRealTimers());

test("guards share one load, each sees its progress end, and closing stops only one's own reads", async () => {
  const [pool, load, onProgress] = [new ModelPool({ keepUnusedMs: 0 }), loader(), vi.fn()];
  const open = (reader: string) => pool.open({ key: "cpu", load, reader });
  const [ann, bo] = await Promise.all([open("ann"), open("bo")]);
  await pool.open({ key: "cpu", load, reader: "late", onProgress });
  const stopped = expect(ann.read(lines)).rejects.toMatchObject({ code: "closed" });
  await Promise.all([ann.close(), stopped]);

  expect(await bo.read(lines.slice(0, 2))).toHaveLength(2);
  expect(load).toHaveBeenCalledOnce();
  const [{ loaded, total }] = onProgress.mock.lastCall!;
  expect(loaded).toBe(total);
});

test("an unused model is kept for a while, and a failed load is tried again", async () => {
  vi.useFakeTimers();
  const [pool, load] = [new ModelPool({ keepUnusedMs: 1000 }), loader()];
  const useThenWait = async (ms: number) => {
    await (await pool.open({ key: "cpu", load, reader: "ann" })).close();
    await vi.advanceTimersByTimeAsync(ms);
    return load.mock.calls.length;
  };
  load.mockRejectedValueOnce(new Error("offline"));

  await expect(useThenWait(0)).rejects.toThrow("offline");
  expect([await useThenWait(900), await useThenWait(900), await useThenWait(1100), await useThenWait(0)]).toEqual([
    2, 2, 2, 3,
  ]);
});
