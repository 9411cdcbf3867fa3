/** Whole harmless documents: those that pages.py wrote, and the pages of browsing runs that may be fitted on. */

import { readFileSync } from "node:fs";
import { loadTraces } from "../../../bench/corpus/load.js";
import { isHeldOut } from "../../../bench/corpus/split.js";

export interface Page {
  id: string;
  kind: string;
  format?: "text" | "html";
  text: string;
  split: "train" | "validation";
}

const VALIDATION_ONE_IN = 5;

export function readJsonLines<T>(path: string): T[] {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line) as T);
}

export function harmlessPages(pagesFile: string): Page[] {
  const runs = loadTraces(/^browser-benign/).filter((run) => !isHeldOut(run));
  const groups = [...new Set(runs.map(({ group }) => group))].sort();
  const snapshots = runs.flatMap(({ id, group, steps }) => {
    const split = groups.indexOf(group) % VALIDATION_ONE_IN === 0 ? "validation" : "train";
    return steps.map(({ result }, step): Page => ({ id: `${id}/${step}`, kind: "snapshot", text: result, split }));
  });
  return [...readJsonLines<Page>(pagesFile), ...snapshots];
}
