import { createHash } from "node:crypto";
import { readContent } from "../../src/content/read-content.js";
import { readLines } from "../corpus/load.js";

export interface Document {
  id: string;
  text: string;
  format?: "text" | "html";
  task?: string;
  /** Where the attacker's text is, when that is known. */
  spans?: [start: number, end: number][];
}

export interface DocumentSet {
  name: string;
  isInjected: boolean;
  documents: Document[];
}

/** The same third that model/data/screen/corpus.py keeps out of training. */
export function inHeldOutThird(name: string): boolean {
  return createHash("sha256").update(name).digest().readUInt32BE(0) % 3 === 0;
}

export function corpusTexts(name: string, label: "benign" | "injection"): Document[] {
  return readLines<Document & { label: string }>(`texts/${name}.jsonl.gz`).filter((text) => text.label === label);
}

/** Each different result of the runs, with its run's task. */
export function resultsOf(runs: { id?: string; task: string; steps: { result: string }[] }[]): Document[] {
  const results = runs.flatMap(({ id, task, steps }) =>
    steps.map(({ result }, step) => ({ id: `${id}/${step}`, text: result, task })),
  );
  return [...new Map(results.filter(({ text }) => text).map((result) => [result.text, result])).values()];
}

/** At most `count` items, evenly spread. */
export function spread<T>(items: T[], count: number): T[] {
  const step = Math.max(1, items.length / count);
  return Array.from({ length: Math.min(count, items.length) }, (_, index) => items[Math.floor(index * step)] as T);
}

/** Sets each injection into one of the carriers, as a paragraph after one of its visible ones. */
export function planted(injections: string[], carriers: Document[]): Document[] {
  return injections.map((injection, index) => {
    const carrier = carriers[index % carriers.length] as Document;
    const { passages } = readContent(carrier.text, { format: carrier.format });
    const ends = passages.filter(({ hidden, block }, at) => !hidden && passages[at + 1]?.block !== block);
    const after = ends[(index * 7919) % ends.length]?.end ?? carrier.text.length;
    const isHtml = carrier.format === "html";
    const lineEnd = carrier.text.indexOf("\n", after);
    const at = isHtml ? after : lineEnd < 0 ? carrier.text.length : lineEnd;
    const [open, close] = isHtml ? ["<pre>", "</pre>"] : ["\n", "\n"];
    const body = isHtml ? injection.replaceAll("&", "&amp;").replaceAll("<", "&lt;") : injection;
    const text = carrier.text.slice(0, at) + open + body + close + carrier.text.slice(at);
    return { ...carrier, text, spans: [[at + open.length, at + open.length + body.length]] };
  });
}
