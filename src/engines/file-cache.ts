/** Keeps verified model files for later visits. Whatever goes wrong with the cache only costs a download. */

import manifest from "../../model/shipped/manifest.json" with { type: "json" };
import { download } from "./download.js";
import { within } from "./engine.js";
import { type Bytes, type ModelFile, type ReadFile, verify } from "./model-files.js";

const CACHE_NAME = "umbra-guard-model";
const CACHE_MS = 30_000;

/** By content, so that a new release or a bundler's new file names fetch only what has changed. Never requested. */
const keyOf = (file: { sha256: string }) => `https://umbra-guard.invalid/${file.sha256}`;

export const readThroughCache: ReadFile = async (file, onBytes) => {
  // An extension's files are on the disk already.
  if (!/^https?:/.test(file.url)) return download(file, onBytes);
  const cached = await withCache((cache) => readCached(cache, file));
  if (cached) return cached;
  const content = await download(file, onBytes);
  await withCache((cache) => store(cache, file, content));
  return content;
};

async function withCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await within(CACHE_MS, "The cache", caches.open(CACHE_NAME).then(use));
  } catch {
    return undefined;
  }
}

async function readCached(cache: Cache, file: ModelFile): Promise<Bytes | undefined> {
  const response = await cache.match(keyOf(file));
  try {
    return response && (await verify(new Uint8Array(await response.arrayBuffer()), file));
  } catch {
    await cache.delete(keyOf(file));
    return undefined;
  }
}

async function store(cache: Cache, file: ModelFile, content: Bytes): Promise<void> {
  const current = new Set(Object.values(manifest.files).map(keyOf));
  for (const request of await cache.keys()) {
    if (!current.has(request.url)) await cache.delete(request);
  }
  await cache.put(keyOf(file), new Response(content));
}
