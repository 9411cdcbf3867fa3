import type { GuardModel } from "../../src/engines/guard-model.js";
import { loadNodeModel } from "../../src/engines/load-node.js";
import { type CorpusTrace, loadTraces } from "../corpus/load.js";
import { cachedOnDisk } from "./cached-model.js";
import { loadNativeModel } from "./native-model.js";
import { loadSuites } from "./written-suites.js";

/** The corpus's runs and the written suites', from the files whose names match. */
export function loadRuns(files: RegExp): CorpusTrace[] {
  const written = loadSuites().filter(({ file }) => files.test(file));
  return files.source.startsWith("written") ? written : [...loadTraces(files), ...written];
}

export async function loadCachedModel(native: boolean): Promise<GuardModel> {
  return native ? cachedOnDisk(await loadNativeModel(), "native") : cachedOnDisk(await loadNodeModel(), "wasm");
}
