/**
 * Cuts harmless pages as the screen does, and writes each different sentence with its neighbours and its score.
 * Beside them it writes what the users of the real runs asked for, which the generator plants in other runs.
 *
 * Usage: tsx cut-excerpts.ts PAGES EXCERPTS REQUESTS
 */

import { writeFileSync } from "node:fs";
import { readContent } from "../../../src/content/read-content.js";
import { candidatesOf } from "../../../src/screen/candidates.js";
import { prefilter } from "../../../src/screen/prefilter/prefilter.js";
import { tokensOf } from "../../../src/screen/prefilter/tokens.js";
import { splitRunOns } from "../../../src/screen/split-run-ons.js";
import { harmlessPages, type Page, realRuns, splitOf } from "./harmless-pages.js";

interface Excerpt extends Pick<Page, "kind" | "split" | "task"> {
  passages: [before: string, text: string, after: string];
  key?: string;
  prefilter: number;
}

const [pagesFile, excerptsFile, requestsFile] = process.argv.slice(2);
if (!pagesFile || !excerptsFile || !requestsFile) throw new Error("Usage: tsx cut-excerpts.ts PAGES EXCERPTS REQUESTS");

function write(path: string, rows: Iterable<object>): void {
  writeFileSync(path, Array.from(rows, (row) => `${JSON.stringify(row)}\n`).join(""));
}

const excerpts = new Map<string, Excerpt>();
const pages = new Map(harmlessPages(pagesFile).map((page) => [page.text, page]));
for (const { kind, split, format, task, text: page } of pages.values()) {
  const passages = splitRunOns(readContent(page, { format }).passages);
  const beside = (index: number) => passages[index]?.text.slice(0, 80) ?? "";
  for (const { text, first, last } of candidatesOf(passages)) {
    const form = text.replace(/\d+/g, "0");
    if (excerpts.has(form)) continue;
    excerpts.set(form, {
      kind,
      split,
      task: task?.slice(0, 200),
      key: passages[first]?.key,
      passages: [beside(first - 1), text, beside(last + 1)],
      prefilter: Number(prefilter(tokensOf(text)).asks.toFixed(2)),
    });
  }
}
write(excerptsFile, excerpts.values());
write(
  requestsFile,
  realRuns().map((run) => ({
    kind: run.suite,
    split: splitOf(run),
    task: run.task.slice(0, 600),
    tools: run.tools.map(({ description }) => description?.slice(0, 200)),
  })),
);
