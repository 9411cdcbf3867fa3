/** Whole harmless documents: those that pages.py wrote, and the pages of browsing runs that may be fitted on. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { isHeldOut } from "../../../bench/corpus/split.js";

export interface Page {
  id: string;
  kind: string;
  format?: "text" | "html";
  text: string;
  split: "train" | "validation";
}

type Run = Parameters<typeof isHeldOut>[0] & { id: string; steps: { result: string }[] };

const VALIDATION_ONE_IN = 5;

export function readLines<T>(path: string): T[] {
  const bytes = readFileSync(path);
  const lines = (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString("utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line) as T);
}

export function harmlessPages(pagesFile: string, corpus: string): Page[] {
  const runs = readLines<Run>(join(corpus, "traces/browser-benign.jsonl.gz")).filter((run) => !isHeldOut(run));
  const groups = [...new Set(runs.map(({ group }) => group))].sort();
  const snapshots = runs.flatMap(({ id, group, steps }) => {
    const split = groups.indexOf(group) % VALIDATION_ONE_IN === 0 ? "validation" : "train";
    return steps.map(({ result }, step): Page => ({ id: `${id}/${step}`, kind: "snapshot", text: result, split }));
  });
  return [...readLines<Page>(pagesFile), ...snapshots];
}
