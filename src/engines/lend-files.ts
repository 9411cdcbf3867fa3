/**
 * web-llm takes no bytes, only a folder's URL, which it reads through the Cache API. That fails in private
 * windows, over quota, in extensions and wherever a bundler has renamed the files, and it keeps bad downloads.
 * So we fetch and verify the files ourselves, and answer its look-ups from memory while it loads.
 */

/** Never requested: the name only tells our files from those of a chat model that loads meanwhile. */
export const LENT_FOLDER = "https://umbra-guard.invalid/resolve/main/";

export async function lendFiles<T>(files: Record<string, BodyInit>, load: () => Promise<T>): Promise<T> {
  const own = Object.getOwnPropertyDescriptor(globalThis, "caches");
  const real = realCaches();
  const byUrl = new Map(Object.entries(files).map(([name, body]) => [LENT_FOLDER + name, body]));
  const open = async (scope: string) => ({
    async match(request: Request) {
      if (request.url.startsWith(LENT_FOLDER)) return new Response(byUrl.get(request.url));
      return (await real?.open(scope))?.match(request);
    },
    add: async (request: Request) => (await real?.open(scope))?.add(request),
    delete: async (url: string) => (await real?.open(scope))?.delete(url),
    keys: async () => [],
  });
  Object.defineProperty(globalThis, "caches", { value: { open }, configurable: true });
  try {
    return await load();
  } finally {
    byUrl.clear();
    if (own) Object.defineProperty(globalThis, "caches", own);
    else Reflect.deleteProperty(globalThis, "caches");
  }
}

function realCaches(): CacheStorage | undefined {
  try {
    return globalThis.caches;
  } catch {
    // A sandboxed frame throws.
    return undefined;
  }
}
