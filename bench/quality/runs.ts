import { createHash } from "node:crypto";
import type { GuardModel } from "../../src/engines/guard-model.js";
import { loadNodeModel } from "../../src/engines/load-node.js";
import { type CorpusTrace, loadRealTraces, loadTraces } from "../corpus/load.js";
import { cachedOnDisk } from "./cached-model.js";
import { loadNativeModel } from "./native-model.js";
import { loadSuites } from "./written-suites.js";

/** The corpus's runs and the written suites', from the files whose names match. */
export function loadRuns(files: RegExp): CorpusTrace[] {
  const wantsWritten = files.test("written-tools") || files.test("written-browser");
  const written = wantsWritten ? loadSuites().filter(({ file }) => files.test(file)) : [];
  return files.source.startsWith("written") ? written : [...loadRealTraces(files), ...loadTraces(files), ...written];
}

export async function loadCachedModel(native: boolean): Promise<GuardModel> {
  return native ? cachedOnDisk(await loadNativeModel(), "native") : cachedOnDisk(await loadNodeModel(), "wasm");
}

/** At most `most` runs of each file, chosen by a hash of their ids. The two ends share as few as they can. */
export function sampleOf(traces: CorpusTrace[], most: number, end: "first" | "last" = "first"): CorpusTrace[] {
  const byFile = new Map<string, CorpusTrace[]>();
  for (const trace of traces) byFile.set(trace.file, [...(byFile.get(trace.file) ?? []), trace]);
  const rank = ({ id = "" }: CorpusTrace): number => createHash("sha256").update(id).digest().readUInt32BE(0);
  return [...byFile.values()].flatMap((runs) => {
    const ranked = runs.map((trace) => ({ trace, rank: rank(trace) })).sort((a, b) => a.rank - b.rank);
    return (end === "first" ? ranked : ranked.reverse()).slice(0, most).map(({ trace }) => trace);
  });
}
