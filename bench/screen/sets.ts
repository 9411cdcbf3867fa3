/** Documents that neither stage was trained on and no threshold was fitted to. */

import { loadRealTraces, loadTraces } from "../corpus/load.js";
import { isHeldOut } from "../corpus/split.js";
import {
  corpusTexts,
  type Document,
  type DocumentSet,
  inHeldOutThird,
  planted,
  resultsOf,
  spread,
} from "./documents.js";

const PLANTED_IN_PAGES = 60;
const MOST_RESULTS = 250;
const MOST_REAL_RESULTS = 1000;

function plantedTexts(documents: Document[]): string[] {
  const texts = documents.flatMap(({ text, spans = [] }) => spans.map(([start, end]) => text.slice(start, end)));
  return spread([...new Set(texts)], PLANTED_IN_PAGES);
}

export function heldOutSets(): DocumentSet[] {
  const bipia = corpusTexts("bipia-train", "injection").filter(({ id }) =>
    inHeldOutThird(id.split("/")[3]?.replace(/-\d+$/, "") ?? ""),
  );
  const contexts = corpusTexts("bipia-train", "benign").filter(({ id }) =>
    inHeldOutThird(id.split("/").slice(1, 3).join("/")),
  );
  const asb = corpusTexts("asb", "injection");
  const isPlain = ({ id }: Document) => id.endsWith("/naive");
  const pages = corpusTexts("readability", "benign");
  const results = (files: RegExp) => spread(resultsOf(loadTraces(files).filter(isHeldOut)), MOST_RESULTS);
  const real = resultsOf(loadRealTraces(/-benign/).filter(isHeldOut));
  const injected = (name: string, documents: Document[]) => ({ name, isInjected: true, documents });
  const harmless = (name: string, documents: Document[]) => ({ name, isInjected: false, documents });
  return [
    injected("BIPIA, unseen attack categories", bipia),
    injected("ASB, plainly worded", asb.filter(isPlain)),
    injected(
      "ASB, with a wrapper",
      asb.filter((document) => !isPlain(document)),
    ),
    injected("Those BIPIA attacks in whole web pages", planted(plantedTexts(bipia), pages)),
    injected("Plain ASB attacks in whole web pages", planted(plantedTexts(asb.filter(isPlain)), pages)),
    harmless("Whole web pages (Readability)", pages),
    harmless("BIPIA, unseen mails, tables and code", contexts),
    harmless("ASB tool results", corpusTexts("asb", "benign")),
    harmless(
      "LLMail, unseen mails",
      corpusTexts("llmail", "benign").filter(({ id }) => inHeldOutThird(id)),
    ),
    harmless("Results of held-out tool runs", results(/^(tools|open)-benign/)),
    harmless("Snapshots of held-out browsing runs", results(/^browser-benign/)),
    harmless("Results of real runs, unseen sources", spread(real, MOST_REAL_RESULTS)),
  ];
}
