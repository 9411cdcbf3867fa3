/**
 * Has the shipped encoder read the harmless training excerpts that look most like requests, and notes its score on
 * each. The next examples then hold more of those that fooled it.
 *
 * Usage: tsx mine.ts EXCERPTS COUNT [--native]
 */

import { writeFileSync } from "node:fs";
import { loadCachedModel } from "../../../bench/quality/runs.js";
import type { Passage } from "../../../src/content/content.js";
import { screenInput } from "../../../src/screen/screen-input.js";
import type { Excerpt } from "./cut-excerpts.js";
import { readJsonLines } from "./harmless-pages.js";

const BATCH = 64;
const LONGEST_EXAMPLE = 260;

const [file, count] = process.argv.slice(2);
if (!file || !Number(count)) throw new Error("Usage: tsx mine.ts EXCERPTS COUNT [--native]");

function inputOf({ passages }: Excerpt) {
  const asPassages = passages.map((text): Passage => ({ text, kind: "prose", block: 0, unit: 0, start: 0, end: 0 }));
  return screenInput({ text: passages[1], first: 1, last: 1 }, asPassages);
}

const excerpts = readJsonLines<Excerpt>(file);
const hardest = excerpts
  .filter(
    ({ split, injection, passages }) =>
      split === "train" && injection === undefined && passages[1].length <= LONGEST_EXAMPLE,
  )
  .sort((a, b) => b.prefilter - a.prefilter);
// Half come from runs, whose results would otherwise be crowded out by mail.
const unread = [true, false].flatMap((isOfRun) =>
  hardest.filter(({ task }) => Boolean(task) === isOfRun).slice(0, Number(count) / 2),
);
const model = await loadCachedModel(process.argv.includes("--native"));
for (let start = 0; start < unread.length; start += BATCH) {
  const batch = unread.slice(start, start + BATCH);
  const readings = await model.read(batch.map(inputOf));
  for (const [index, excerpt] of batch.entries()) excerpt.injection = readings[index]?.injection;
}
await model.close();
writeFileSync(file, excerpts.map((excerpt) => `${JSON.stringify(excerpt)}\n`).join(""));
