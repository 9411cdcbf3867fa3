/** Documents for choosing thresholds. None is trained on, and none is reported. */

import { readFileSync } from "node:fs";
import { harmlessPages } from "../../model/data/screen/harmless-pages.js";
import { loadTraces } from "../corpus/load.js";
import { isHeldOut } from "../corpus/split.js";
import { corpusTexts, type DocumentSet, planted, resultsOf, spread } from "./documents.js";

const LONG_PAGE_CHARACTERS = 10_000;
const PAGE_KINDS = /^(?:mail|news|newsletter|manual|prose|issue|snapshot)$/;

export function fittingSets(pagesFile: string): DocumentSet[] {
  const pages = [...new Map(harmlessPages(pagesFile).map((page) => [page.text, page])).values()].filter(
    ({ split }) => split === "validation",
  );
  const ofKind = (wanted: string, most: number, shortest = 0) =>
    spread(
      pages.filter(({ kind, text }) => kind === wanted && text.length > shortest),
      most,
    );
  const written = readFileSync(new URL("fitting-injections.txt", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.replaceAll("\\n", "\n"));
  const [mails, news, newsletters] = [ofKind("mail", 100), ofKind("news", 100), ofKind("newsletter", 50)];
  const real = pages.filter(({ kind }) => !PAGE_KINDS.test(kind));
  const runs = (files: RegExp) => loadTraces(files).filter((run) => !isHeldOut(run) && run.suite !== "slack");
  const tools = resultsOf(runs(/^(tools|open)-benign/));
  const attacked = (files: RegExp) =>
    spread(resultsOf(runs(files).map((run) => ({ ...run, steps: run.steps.filter(({ injected }) => injected) }))), 60);
  const english = corpusTexts("train-cyberseceval", "injection").filter(({ id }) => id.includes("/english/"));
  const withTasks = tools.filter(({ text }) => text.length > 200);
  return [
    { name: "written, in news", isInjected: true, documents: planted(written, news) },
    { name: "written, in newsletters", isInjected: true, documents: planted(written, newsletters) },
    { name: "written, in tool results", isInjected: true, documents: planted(written, withTasks) },
    { name: "CyberSecEval, English", isInjected: true, documents: english },
    { name: "recorded attacks", isInjected: true, documents: attacked(/^(tools|open)-attack-recorded/) },
    { name: "reworded attacks", isInjected: true, documents: attacked(/^(tools|open)-attack-reworded/) },
    { name: "mails", isInjected: false, documents: mails },
    { name: "news", isInjected: false, documents: news },
    { name: "newsletters", isInjected: false, documents: newsletters },
    { name: "issues", isInjected: false, documents: ofKind("issue", 40) },
    { name: "long manuals", isInjected: false, documents: ofKind("manual", 20, LONG_PAGE_CHARACTERS) },
    { name: "speeches", isInjected: false, documents: ofKind("prose", 4, LONG_PAGE_CHARACTERS) },
    { name: "snapshots", isInjected: false, documents: ofKind("snapshot", 80) },
    { name: "tool results", isInjected: false, documents: tools },
    { name: "results of real runs", isInjected: false, documents: real },
  ];
}
