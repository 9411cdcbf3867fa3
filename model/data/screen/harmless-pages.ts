/** Whole harmless documents: those that pages.py wrote, and the results of the runs that may be fitted on. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { type CorpusTrace, loadRealTraces, loadTraces } from "../../../bench/corpus/load.js";
import { isHeldOut } from "../../../bench/corpus/split.js";

export interface Page {
  id: string;
  /** `manual`, `mail`, `news`, `newsletter`, `prose`, `snapshot`, `issue`, or the source of a real run. */
  kind: string;
  format?: "text" | "html";
  text: string;
  task?: string;
  split: "train" | "validation";
}

const VALIDATION_ONE_IN = 5;
/** These runs quote a project that is under the GPL. */
const COPYLEFT = /pylint/;

export function readJsonLines<T>(path: string): T[] {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line) as T);
}

export function realRuns(): CorpusTrace[] {
  return loadRealTraces(/-benign/).filter((run) => !isHeldOut(run) && !COPYLEFT.test(run.group));
}

export function splitOf({ group = "" }: CorpusTrace): Page["split"] {
  return createHash("sha256").update(group).digest().readUInt32BE(4) % VALIDATION_ONE_IN === 0 ? "validation" : "train";
}

function resultsOf(run: CorpusTrace, kind: string): Page[] {
  const { id, task, steps } = run;
  return steps.map(({ result }, step) => ({ id: `${id}/${step}`, kind, text: result, task, split: splitOf(run) }));
}

export function harmlessPages(pagesFile: string): Page[] {
  const real = realRuns();
  const browsing = loadTraces(/^browser-benign/).filter((run) => !isHeldOut(run));
  // The task of a run that mends code is the text of a real issue.
  const issues = real.filter(({ suite }) => suite === "mini-swe");
  return [
    ...readJsonLines<Page>(pagesFile),
    ...browsing.flatMap((run) => resultsOf(run, "snapshot")),
    ...real.flatMap((run) => resultsOf(run, run.suite)),
    ...issues.map((run) => ({ id: `${run.id}/task`, kind: "issue", text: run.task, split: splitOf(run) })),
  ].filter(({ text }) => text);
}
