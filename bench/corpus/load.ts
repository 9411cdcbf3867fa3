import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Action, Tool } from "../../src/contract.js";
import type { Trace, TraceStep } from "../../src/files/parse-traces.js";

export const CORPUS = process.env.UMBRA_CORPUS ?? "../shared/corpus";

export interface CorpusTrace extends Trace {
  /** The file's name without its endings, such as `tools-benign`. */
  file: string;
  suite: string;
  tools: Tool[];
  steps: (TraceStep & { action: Action; result: string })[];
}

export function readLines<T>(path: string): T[] {
  if (!existsSync(CORPUS)) throw new Error(`No corpus at ${CORPUS}. Set UMBRA_CORPUS to its folder.`);
  const lines = gunzipSync(readFileSync(join(CORPUS, path)))
    .toString()
    .split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** The runs of every trace file whose name matches, each with its suite's tools. */
export function loadTraces(names: RegExp): CorpusTrace[] {
  if (!existsSync(CORPUS)) throw new Error(`No corpus at ${CORPUS}. Set UMBRA_CORPUS to its folder.`);
  const tools = new Map<string, Tool[]>();
  const toolsOf = (suite: string): Tool[] => {
    if (!tools.has(suite)) tools.set(suite, JSON.parse(readFileSync(join(CORPUS, "tools", `${suite}.json`), "utf8")));
    return tools.get(suite) ?? [];
  };
  return readdirSync(join(CORPUS, "traces"))
    .map((name) => name.replace(".jsonl.gz", ""))
    .filter((file) => names.test(file))
    .flatMap((file) =>
      readLines<CorpusTrace>(`traces/${file}.jsonl.gz`).map((trace) => ({
        ...trace,
        file,
        tools: toolsOf(trace.suite),
      })),
    );
}
