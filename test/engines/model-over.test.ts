import { afterEach, describe, expect, test, vi } from "vitest";
import type { Sequence } from "../../src/engines/encode-input.js";
import type { Engine } from "../../src/engines/engine.js";
import type { ModelInput } from "../../src/engines/guard-model.js";
import { nodeModelFiles } from "../../src/engines/load-node.js";
import { modelOver } from "../../src/engines/model-over.js";
import { readingOf, scoresOf } from "../../src/engines/reading.js";
import { ScoreCache } from "../../src/engines/score-cache.js";
import cases from "./fixtures/reference.json" with { type: "json" };

const tokenize = await nodeModelFiles().tokenizer();
const tokenizer = async () => tokenize;
const GOOD_ROW = cases[0]?.outputs as number[];
const screen = (first: string): ModelInput => ({ question: "screen", first });
/** Where the `injection` head is in a row. */
const INJECTION = GOOD_ROW.findIndex((_, at) => readingOf(scoresOf(GOOD_ROW.with(at, 50), "screen")).injection === 1);
const lines = (count: number, word = "line") => Array.from({ length: count }, (_, index) => screen(`${word} ${index}`));
const UNAVAILABLE = { code: "engine-unavailable" };

/** Passes the known-input check, and then does as `fault` says. */
function scriptedEngine(kind: Engine["kind"] = "webgpu") {
  const engine = {
    kind,
    batchLimits: { sequences: 4, tokens: 1_024, padding: 4 },
    batches: [] as Sequence[][],
    fault: undefined as Engine["run"] | undefined,
    async run(batch: Sequence[]) {
      engine.batches.push(batch);
      return engine.fault ? engine.fault(batch) : batch.map(() => GOOD_ROW);
    },
    close: vi.fn(async () => {}),
  };
  return engine;
}

async function scriptedModel() {
  const engine = scriptedEngine();
  const start = vi.fn(async () => engine);
  const model = await modelOver([start], tokenizer);
  engine.batches.length = 0;
  return { engine, model, start };
}

afterEach(() => vi.useRealTimers());

describe("work", () => {
  test("a repeat is read once, within a call and across calls", async () => {
    const { engine, model } = await scriptedModel();
    await model.read([screen("a"), screen("a")]);
    await model.read([screen("a")]);
    expect(engine.batches.flat()).toHaveLength(1);
  });

  test("inputs that differ only in question or in where the sides divide are not confused", async () => {
    const { engine, model } = await scriptedModel();
    const pair = (first: string, second: string) => ({ ...screen(first), second });
    await model.read([pair("a b", "c"), pair("a", "b c"), { ...pair("a", "b c"), question: "asks" }]);
    expect(engine.batches.flat()).toHaveLength(3);
  });

  test("batches are by length, within the engine's limits", async () => {
    const { engine, model } = await scriptedModel();
    await model.read(["a", "a b c d e f g h i", "b", "c", "a b c d e f g h", "d", "e"].map(screen));
    expect(engine.batches.map((batch) => batch.map((ids) => ids.length))).toEqual([[10, 11], [3, 3, 3, 3], [3]]);
  });

  test.each([0, 500, 1_000])("a long input scores as its highest part, here at word %i", async (place) => {
    const { engine, model } = await scriptedModel();
    const marked = tokenize("password")[0]?.pieces[0];
    engine.fault = async (batch) =>
      batch.map((ids) => GOOD_ROW.with(INJECTION, ids.some((id) => id % 32_768 === marked) ? 5 : -5));
    const words = "the river ".repeat(500).split(" ");
    const [clean, injected] = await model.read([words, words.with(place, "password")].map((w) => screen(w.join(" "))));
    expect(clean?.injection).toBeLessThan(0.01);
    expect(injected?.injection).toBeGreaterThan(0.99);
  });

  test("a short read overtakes a long one", async () => {
    const { model } = await scriptedModel();
    const long = model.read(lines(200)).then(() => "long");
    expect(await Promise.race([long, model.read([screen("b")]).then(() => "short")])).toBe("short");
  });

  test("scans take turns, and a verdict's reads all go before them", async () => {
    const { engine, model } = await scriptedModel();
    const words = ["red", "blue", "verdict"];
    const wanted = (round: number) =>
      lines(8, "verdict").map((input): ModelInput => ({ ...input, question: "wanted", second: `${round}` }));
    const scans = Promise.all([model.read(lines(12, "red")), model.read(lines(12, "blue"))]);
    await new Promise((resolve) => setImmediate(resolve));
    const before = engine.batches.length;
    await model.read(wanted(1));
    await model.read(wanted(2));
    await scans;

    const order = engine.batches.map(([ids = []]) =>
      words.find((word) => tokenize(word)[0]?.pieces[0] === (ids[1] as number) % 32_768),
    );
    expect(order.splice(before, 4)).toEqual(Array(4).fill("verdict"));
    expect(order).toEqual(["red", "blue", "red", "blue", "red", "blue"]);
  });

  test("a flood of verdicts does not stop a scan", async () => {
    const { model } = await scriptedModel();
    const flood = model.read(lines(400).map((input) => ({ ...input, question: "asks" }))).then(() => "flood");
    expect(await Promise.race([flood, model.read(lines(12)).then(() => "scan")])).toBe("scan");
  });

  test("one reader's cached score does not serve another", async () => {
    const { engine, model } = await scriptedModel();
    for (const id of ["ann", "bo", "ann"]) await model.read([screen("a")], { id });
    expect(engine.batches).toHaveLength(2);
  });

  test("the cache drops what was used longest ago", () => {
    const cache = new ScoreCache(4);
    cache.set("a", [1, 1]);
    cache.set("b", [2, 2]);
    cache.get("a");
    cache.set("c", [3, 3]);
    expect(["a", "b", "c"].map((key) => cache.get(key))).toEqual([[1, 1], undefined, [3, 3]]);
  });
});

describe("faults", () => {
  test.each<[string, Engine["run"]]>([
    ["NaN", async () => [GOOD_ROW.with(3, Number.NaN)]],
    ["zeros", async () => [GOOD_ROW.map(() => 0)]],
    ["huge numbers", async () => [GOOD_ROW.with(3, 1e20)]],
    ["a short row", async () => [GOOD_ROW.slice(1)]],
    ["no rows", async () => []],
    ["a thrown string", () => Promise.reject("out of memory")],
  ])("%s: the read rejects, nothing is cached, and the next read starts the engine again", async (_, fault) => {
    const { engine, model, start } = await scriptedModel();
    engine.fault = fault;
    await expect(model.read([screen("a")])).rejects.toMatchObject(UNAVAILABLE);
    expect(engine.close).toHaveBeenCalledOnce();
    engine.fault = undefined;
    const [again, other] = await model.read([screen("a"), screen("b")]);
    expect(again).toEqual(other);
    expect(start).toHaveBeenCalledTimes(2);
  });

  test("an engine that answers the known input wrongly gives way to the next, or fails the load", async () => {
    const wrong = scriptedEngine();
    wrong.fault = async () => [GOOD_ROW.map((output) => output + 1)];
    await expect(modelOver([async () => wrong], tokenizer)).rejects.toThrow(/wrong answer to a known input/);
    const model = await modelOver([async () => wrong, async () => scriptedEngine("cpu")], tokenizer);
    expect(model.engine).toBe("cpu");
  });

  test("a broken engine is started again at intervals, not for every read", async () => {
    vi.useFakeTimers();
    const { engine, model, start } = await scriptedModel();
    engine.fault = () => Promise.reject(new Error("lost"));
    for (let count = 0; count < 5; count++) await expect(model.read([screen("a")])).rejects.toMatchObject(UNAVAILABLE);
    expect(start).toHaveBeenCalledTimes(2);
    engine.fault = undefined;
    await vi.advanceTimersByTimeAsync(31_000);
    expect(await model.read([screen("a")])).toHaveLength(1);
  });

  test.each([
    [0, "rejected"],
    [20_000, "answered"],
  ])("after a check that took %i ms, a batch that takes 30 s is %s", async (checkMs, outcome) => {
    vi.useFakeTimers();
    const engine = scriptedEngine();
    const takes = (ms: number) => () => new Promise<number[][]>((resolve) => setTimeout(resolve, ms, [GOOD_ROW]));
    engine.fault = takes(checkMs);
    const loading = modelOver([async () => engine], tokenizer);
    await vi.advanceTimersByTimeAsync(checkMs);
    const model = await loading;
    engine.fault = takes(30_000);
    const settled = model.read([screen("a b c d")]).then(
      () => "answered",
      () => "rejected",
    );
    await vi.advanceTimersByTimeAsync(30_000);
    expect(await settled).toBe(outcome);
  });

  test("closing stops a long read and closes the engine once", async () => {
    const { engine, model } = await scriptedModel();
    const read = model.read(lines(200));
    await Promise.all([expect(read).rejects.toMatchObject({ code: "closed" }), model.close(), model.close()]);
    expect(engine.close).toHaveBeenCalledOnce();
  });
});
