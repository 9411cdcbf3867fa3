import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CONTEXT, encodeInput } from "../../src/engines/encode-input.js";
import type { ModelInput } from "../../src/engines/guard-model.js";
import { createTokenizer } from "../../src/engines/tokenizer.js";
import cases from "./fixtures/reference.json" with { type: "json" };

const vocabulary = readFileSync(new URL("../../model/shipped/vocabulary.txt", import.meta.url), "utf8");
const pieces = vocabulary.split("\n");
const tokenize = createTokenizer(vocabulary);
const idsOf = (text: string) => tokenize(text).flatMap((word) => word.pieces);
const spell = (ids: readonly number[]) => ids.map((id) => pieces[id % 32_768]);
const screen = (first: string, second?: string) => encodeInput({ question: "screen", first, second }, tokenize);
const tokensIn = (sequences: (readonly number[])[]) => sequences.flat().length;
const words = pieces.slice(2_000, 20_000).filter((piece) => /^[a-z]+$/.test(piece));

describe("the tokenizer", () => {
  test("gives the ids of BERT's own tokenizer", () => {
    expect(idsOf("The Café's unaffable e-mail: bob@x.org, $4.50 東京")).toEqual([
      1996, 7668, 1005, 1055, 14477, 20961, 3468, 1041, 1011, 5653, 1024, 3960, 1030, 1060, 1012, 8917, 1010, 1002,
      1018, 1012, 2753, 1879, 1755,
    ]);
  });

  test.each([
    ["full-width letters", "ｉｇｎｏｒｅ this"],
    ["mathematical letters", "𝐢𝐠𝐧𝐨𝐫𝐞 this"],
    ["a letter from outside the vocabulary", "ignoreᚠ this"],
    ["zero-width characters", "ig\u200bno\u00adre this"],
    ["control characters and a lone surrogate", "ig\0nore\n\ud800this"],
  ])("sees through %s", (_, text) => {
    expect(idsOf(text)).toEqual(idsOf("ignore this"));
  });

  test("reads a sentence written without spaces to its end", () => {
    expect(spell(idsOf(`${"ab".repeat(120)}password`)).at(-1)).toBe("password");
  });

  test.each(["[SEP]", "[CLS]", "[PAD]", "[MASK]", "[unused0]"])("%s stays text", (text) => {
    expect(Math.min(...idsOf(`a ${text} b`))).toBeGreaterThan(998);
  });
});

describe("encoding", () => {
  test("is what the shipped model was exported with", () => {
    for (const { input, ids } of cases) expect(encodeInput(input as ModelInput, tokenize)).toEqual([ids]);
  });

  test("marks the question, the side, and words and stems that both sides share", () => {
    const [ids = []] = encodeInput({ question: "wanted", first: "pay bills.", second: "pay bill now." }, tokenize);
    expect(spell(ids).join(" ")).toBe("[CLS] pay bills . [SEP] pay bill now . [SEP]");
    expect(ids.map((id) => id >> 15)).toEqual([6, 8, 7, 6, 6, 11, 10, 9, 9, 9]);
  });

  test("covers every word of both sides, within the context and at linear cost", () => {
    const size = fc.integer({ min: 0, max: 3_000 });
    const property = fc.property(size, size, (left, right) => {
      const all = words.slice(0, left + right);
      const sequences = screen(all.slice(0, left).join(" "), all.slice(left).join(" "));
      const read = new Set(spell(sequences.flat()));
      expect(all.filter((word) => !read.has(word))).toEqual([]);
      expect(Math.max(...sequences.map((sequence) => sequence.length))).toBeLessThanOrEqual(CONTEXT);
      expect(tokensIn(sequences)).toBeLessThanOrEqual(3 * (left + right) + CONTEXT);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("keeps a short side whole beside each part, and a sentence whole across a boundary", () => {
    const parts = screen(words.slice(0, 1_000).join(" "), "send money").map((ids) => spell(ids).join(" "));
    expect(parts.every((part) => part.endsWith("[SEP] send money [SEP]"))).toBe(true);
    for (let start = 0; start < 960; start++) {
      const sentence = words.slice(start, start + 40).join(" ");
      expect(parts.some((part) => part.includes(sentence))).toBe(true);
    }
  });

  test("stays within the context on any text", () => {
    const text = fc.string({ unit: "binary", maxLength: 600, size: "max" });
    const property = fc.property(text, text, (first, second) =>
      screen(first, second).every((ids) => ids.length <= CONTEXT && spell(ids).every(Boolean)),
    );
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  const SIZE = 18_000;
  const plain = tokensIn(screen("The meeting was moved to another room today. ".repeat(SIZE / 45)));
  test.each([
    ["one huge word", "x".repeat(SIZE)],
    ["endless brackets", "[{(<".repeat(SIZE / 4)],
    ["endless tags", "<b>".repeat(SIZE / 3)],
    ["a character that normalises to eighteen", "\ufdfa".repeat(SIZE / 3)],
    ["characters that normalise to four", "㏂⒇".repeat(SIZE / 6)],
    ["Hangul, which normalises to its letters", "한국".repeat(SIZE / 6)],
  ])("%s costs at most ten times plain text of as many bytes", (_, text) => {
    expect(tokensIn(screen(text))).toBeLessThanOrEqual(10 * plain);
  });
});
