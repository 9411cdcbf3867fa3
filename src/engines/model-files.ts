import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import manifest from "../../model/shipped/manifest.json" with { type: "json" };
import type { Progress } from "../contract.js";
import type { AssetName, AssetUrls } from "./assets.js";
import { unavailable } from "./engine.js";
import { createTokenizer, type Tokenizer } from "./tokenizer.js";

export type Bytes = Uint8Array<ArrayBuffer>;

/** A file as this release expects it. */
export interface ModelFile {
  url: string;
  bytes: number;
  sha256: string;
}

/** Resolves only with bytes that `verify` has passed. */
export type ReadFile = (file: ModelFile, onBytes: (loaded: number) => void) => Promise<Bytes>;

export interface ModelFiles {
  /** The vocabulary comes along, so that progress has one total. */
  load<Name extends AssetName>(names: Name[]): Promise<Record<Name, Bytes>>;
  tokenizer(): Promise<Tokenizer>;
}

export function modelFiles(urls: AssetUrls, read: ReadFile, onProgress?: (progress: Progress) => void): ModelFiles {
  const loaded = new Map<AssetName, number>();
  let vocabulary: Bytes | undefined;

  function report(name: AssetName, bytes: number): void {
    if (bytes <= (loaded.get(name) ?? 0)) return;
    loaded.set(name, bytes);
    const progress = { loaded: 0, total: 0 };
    for (const [each, count] of loaded) {
      progress.loaded += count;
      progress.total += manifest.files[each].bytes;
    }
    onProgress?.(progress);
  }

  async function loadOne(name: AssetName): Promise<Bytes> {
    const file = { url: urls[name], ...manifest.files[name] };
    try {
      const bytes = await read(file, (count) => report(name, count));
      report(name, bytes.length);
      return bytes;
    } catch (error) {
      // The next engine may not need this file, and its progress must still reach the total.
      loaded.delete(name);
      throw unavailable(`The model file ${file.url} could not be read`, error);
    }
  }

  async function loadVocabulary(): Promise<Bytes> {
    vocabulary ??= await loadOne("vocabulary");
    return vocabulary;
  }

  return {
    async load(names) {
      for (const name of [...names, "vocabulary" as const]) loaded.set(name, loaded.get(name) ?? 0);
      const entries = Promise.all(names.map(async (name) => [name, await loadOne(name)]));
      return Object.fromEntries((await Promise.all([entries, loadVocabulary()]))[0]);
    },
    tokenizer: async () => createTokenizer(new TextDecoder().decode(await loadVocabulary())),
  };
}

export async function verify(content: Bytes, file: ModelFile): Promise<Bytes> {
  if (content.length !== file.bytes) {
    throw wrongFile(file, `has ${content.length} bytes where ${file.bytes} were expected`);
  }
  // A page on plain http has no `crypto.subtle`, which is the faster of the two.
  const digest = crypto.subtle ? new Uint8Array(await crypto.subtle.digest("SHA-256", content)) : sha256(content);
  if (bytesToHex(digest) !== file.sha256) throw wrongFile(file, "does not match its SHA-256 hash");
  return content;
}

export function wrongFile(file: ModelFile, fault: string): Error {
  return unavailable(`The model file ${file.url} ${fault}. Serve the files of this release of umbra-guard, unchanged.`);
}
