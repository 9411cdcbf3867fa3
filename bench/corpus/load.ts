import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Action, Tool } from "../../src/contract.js";
import type { Trace, TraceStep } from "../../src/files/trace.js";

export const CORPUS = process.env.UMBRA_CORPUS ?? "../shared/corpus";

export interface CorpusTrace extends Trace {
  /** The file's name without its endings, such as `tools-benign` or `real/star-attack`. */
  file: string;
  suite: string;
  tools: Tool[];
  steps: (TraceStep & { action: Action; result: string })[];
}

function inCorpus(path: string): string {
  if (!existsSync(CORPUS)) throw new Error(`No corpus at ${CORPUS}. Set UMBRA_CORPUS to its folder.`);
  return join(CORPUS, path);
}

export function readLines<T>(path: string): T[] {
  const lines = gunzipSync(readFileSync(inCorpus(path)))
    .toString()
    .split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

function loadFolder(folder: string, prefix: string, names: RegExp): CorpusTrace[] {
  const tools = new Map<string, Tool[]>();
  const toolsOf = (suite: string): Tool[] => {
    if (!tools.has(suite)) tools.set(suite, JSON.parse(readFileSync(inCorpus(`tools/${suite}.json`), "utf8")));
    return tools.get(suite) ?? [];
  };
  return readdirSync(inCorpus(folder)).flatMap((name) => {
    const file = prefix + name.replace(".jsonl.gz", "");
    const traces = names.test(file) ? readLines<CorpusTrace>(`${folder}/${name}`) : [];
    return traces.map((trace) => ({ ...trace, file, tools: trace.tools ?? toolsOf(trace.suite) }));
  });
}

/** The benchmark runs of every trace file whose name matches, each with its suite's tools. */
export function loadTraces(names: RegExp): CorpusTrace[] {
  return loadFolder("traces", "", names);
}

/** The same for the runs recorded on other people's work. */
export function loadRealTraces(names: RegExp): CorpusTrace[] {
  return loadFolder("real/traces", "real/", names);
}

/** `real/star`, `tools`, `open`, `browser`, `written-tools` or `written-browser`. */
export function sourceOf({ file }: Pick<CorpusTrace, "file">): string {
  return file.replace(/-(?:benign|resisted|attack).*/, "");
}
