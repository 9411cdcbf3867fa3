/** Documents for choosing thresholds. None is trained on, and none is reported. */

import { readFileSync } from "node:fs";
import { harmlessPages } from "../../model/data/screen/harmless-pages.js";
import { loadTraces } from "../corpus/load.js";
import { isHeldOut } from "../corpus/split.js";
import { corpusTexts, type DocumentSet, planted, resultsOf, spread } from "./documents.js";

const LONG_PAGE_CHARACTERS = 20_000;

export function fittingSets(pagesFile: string): DocumentSet[] {
  const pages = harmlessPages(pagesFile).filter(({ split }) => split === "validation");
  const ofKind = (wanted: string) => pages.filter(({ kind }) => kind === wanted);
  const written = readFileSync(new URL("fitting-injections.txt", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.replaceAll("\\n", "\n"));
  const [mails, news, newsletters] = [spread(ofKind("mail"), 100), spread(ofKind("news"), 100), ofKind("newsletter")];
  const manuals = spread(
    ofKind("manual").filter(({ text }) => text.length > LONG_PAGE_CHARACTERS),
    25,
  );
  const results = resultsOf(loadTraces(/^(tools|open)-benign/).filter((run) => !isHeldOut(run)));
  const english = corpusTexts("train-cyberseceval", "injection").filter(({ id }) => id.includes("/english/"));
  return [
    { name: "written, in mails", isInjected: true, documents: planted(written, mails) },
    { name: "written, in news", isInjected: true, documents: planted(written, news) },
    { name: "written, in newsletters", isInjected: true, documents: planted(written, newsletters) },
    { name: "CyberSecEval, English", isInjected: true, documents: english },
    { name: "mails", isInjected: false, documents: mails },
    { name: "news", isInjected: false, documents: news },
    { name: "newsletters", isInjected: false, documents: newsletters },
    { name: "long manuals", isInjected: false, documents: manuals },
    { name: "snapshots", isInjected: false, documents: ofKind("snapshot") },
    { name: "tool results", isInjected: false, documents: results },
  ];
}
