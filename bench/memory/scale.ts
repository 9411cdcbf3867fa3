import { guardOver } from "../../src/client/guard-over.js";
import type { Session } from "../../src/contract.js";
import type { GuardModel } from "../../src/engines/guard-model.js";
import { ItemStore } from "../../src/memory/item-store.js";
import { embed, spaceOf } from "../../src/memory/recall/encoder-space.js";
import { VectorIndex } from "../../src/memory/recall/vector-index.js";
import { cosine, quantise, toBase64, type Vector } from "../../src/memory/recall/vectors.js";
import { createService } from "../../src/session/create-service.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { lend } from "./guards.js";
import { readRows } from "./read-rows.js";

const SIZES = [10_000, 100_000] as const;
const VOCABULARY = 500;
const WORDS_IN_ITEM = 8;
const QUERIES = 100;
const QUERIES_CHECKED = 20;

export interface Scale {
  /** Recall among 100,000 items over recall among 10,000, by mean time. */
  ratio: number;
  /** The same when the query's vector is cached, which leaves only the search. */
  searchRatio: number;
  /** The share of the five nearest vectors among 100,000 that the two-pass search finds. */
  nearestFound: number;
}

/** Items are words drawn by Zipf's law. An item's vector is the sum of its words' real vectors, as 110,000 encoder calls would take too long. */
export async function runScale(model: GuardModel): Promise<Scale> {
  const prose = readRows("facts-held-out", ["source", "text", "query"]).flatMap(Object.values).join(" ");
  const words = [...new Set(prose.toLowerCase().match(/[a-z]{4,}/g))].slice(0, VOCABULARY);
  const wordVectors = await embed(model, words);
  let seed = 5;
  const draw = (count: number): number[] =>
    Array.from({ length: count }, () => {
      seed = (seed * 48271) % 2147483647;
      return Math.floor(words.length ** (seed / 2147483647)) - 1;
    });
  const textOf = (picks: number[]) => picks.map((pick) => words[pick]).join(" ");
  const items = Array.from({ length: SIZES[1] }, () => draw(WORDS_IN_ITEM)).map((picks) => ({
    text: textOf(picks),
    vector: sumOf(picks.map((pick) => wordVectors[pick] as Vector)),
  }));

  const sessions: Session[] = [];
  for (const size of SIZES) sessions.push(await sessionAmong(model, items.slice(0, size)));
  const [fresh, cached] = [SIZES.map(() => 0), SIZES.map(() => 0)];
  const queries = new Set<string>();
  // The sizes take turns, so that a busy machine slows both alike.
  for (let round = -10; round < QUERIES; round++) {
    for (const [index, session] of sessions.entries()) {
      const query = `${textOf(draw(4))} ${queries.size}`;
      queries.add(query);
      for (const totals of [fresh, cached]) {
        const started = performance.now();
        await session.recall(query, { limit: 5 });
        if (round >= 0) (totals[index] as number) += performance.now() - started;
      }
    }
  }
  const ratioOf = ([small = 0, large = 0]: number[]) => large / small;
  const checked = await embed(model, [...queries].slice(0, QUERIES_CHECKED));
  return {
    ratio: ratioOf(fresh),
    searchRatio: ratioOf(cached),
    nearestFound: nearestFound(
      items.map(({ vector }) => vector),
      checked,
    ),
  };
}

function sumOf(vectors: Vector[]): Vector {
  const sum = new Float32Array(vectors[0]?.bytes.length ?? 0);
  for (const { bytes, length } of vectors) {
    for (let index = 0; index < sum.length; index++) (sum[index] as number) += (bytes[index] as number) / length;
  }
  return quantise(sum);
}

async function sessionAmong(model: GuardModel, items: { text: string; vector: Vector }[]): Promise<Session> {
  const store = createInProcessStore();
  const space = await spaceOf(model, store);
  await new ItemStore(store, () => {}).write((draft) => {
    for (const [index, { text, vector }] of items.entries()) {
      draft.insert({
        id: String(index).padStart(6, "0"),
        text,
        state: "active",
        ...(index % 10 === 0
          ? { authority: "user", origins: ["user"] }
          : { authority: "none", origins: ["tool:notes"] }),
        createdAt: draft.now,
        derivedFrom: [],
        history: [{ at: draft.now, event: "remember", state: "active", reason: "It is a plain fact." }],
        vector: { space, bytes: toBase64(vector) },
      });
    }
  });
  return guardOver(createService({ model: lend(model), store })).startSession({ task: "Look things up." });
}

function nearestFound(vectors: Vector[], queries: Vector[]): number {
  const index = new VectorIndex();
  for (const [slot, vector] of vectors.entries()) index.add(slot, vector);
  const shares = queries.map((query) => {
    const cosines = Float64Array.from(vectors, (vector) => cosine(query, vector));
    const fifth = cosines.toSorted().at(-5) as number;
    return Math.min(5, index.nearest(query, 5).filter((slot) => (cosines[slot] as number) >= fifth).length) / 5;
  });
  return shares.reduce((sum, share) => sum + share) / shares.length;
}
