import { within } from "./engine.js";
import { type Bytes, type ModelFile, type ReadFile, verify, wrongFile } from "./model-files.js";

/** A slow line may take as long as it needs, but not fall silent. */
const SILENCE_MS = 60_000;

/** A second try goes past the HTTP cache, which may hold a damaged copy or an earlier release's. */
export const download: ReadFile = (file, onBytes) =>
  fetchVerified(file, onBytes, "default").catch(() => fetchVerified(file, onBytes, "reload"));

async function fetchVerified(file: ModelFile, onBytes: (loaded: number) => void, cache: RequestCache): Promise<Bytes> {
  const stop = new AbortController();
  const soon = <T>(work: Promise<T>) => within(SILENCE_MS, `Waiting for the model file ${file.url}`, work);
  try {
    const response = await soon(fetch(file.url, { cache, signal: stop.signal }));
    if (!response.ok || !response.body) throw wrongFile(file, `is missing (HTTP ${response.status})`);
    const reader = response.body.getReader();
    const content = new Uint8Array(file.bytes);
    for (let loaded = 0; ; ) {
      const { done, value } = await soon(reader.read());
      if (done) return await verify(content.subarray(0, loaded), file);
      if (loaded + value.length > file.bytes) throw wrongFile(file, `has more than the ${file.bytes} bytes expected`);
      content.set(value, loaded);
      loaded += value.length;
      onBytes(loaded);
    }
  } catch (error) {
    stop.abort();
    throw error;
  }
}
