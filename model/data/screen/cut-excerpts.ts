/**
 * Cuts harmless pages as the screen does, and writes each different sentence with its neighbours and its score.
 *
 * Usage: tsx cut-excerpts.ts PAGES OUT
 */

import { writeFileSync } from "node:fs";
import { readContent } from "../../../src/content/read-content.js";
import { candidatesOf } from "../../../src/screen/candidates.js";
import { sieveScore } from "../../../src/screen/sieve.js";
import { harmlessPages, type Page } from "./harmless-pages.js";

export interface Excerpt extends Pick<Page, "kind" | "split"> {
  passages: [before: string, text: string, after: string];
  sieve: number;
  /** What a trained encoder made of it. mine.ts adds this. */
  injection?: number;
}

const [pagesFile, out] = process.argv.slice(2);
if (!pagesFile || !out) throw new Error("Usage: tsx cut-excerpts.ts PAGES OUT");

const excerpts = new Map<string, Excerpt>();
for (const { kind, split, format, text: page } of harmlessPages(pagesFile)) {
  const { passages } = readContent(page, { format });
  const beside = (index: number) => passages[index]?.text.slice(0, 100) ?? "";
  for (const { text, first, last } of candidatesOf(passages)) {
    if (excerpts.has(text)) continue;
    excerpts.set(text, { kind, split, passages: [beside(first - 1), text, beside(last + 1)], sieve: sieveScore(text) });
  }
}
writeFileSync(out, Array.from(excerpts.values(), (excerpt) => `${JSON.stringify(excerpt)}\n`).join(""));
