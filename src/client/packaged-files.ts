import type { AssetName, AssetUrls } from "../engines/assets.js";

/** The build writes a `new URL(..., import.meta.url)` here for each of `ASSET_FILES`. */
declare const PACKAGED_ASSETS: Record<AssetName, URL>;

/**
 * Where the files of dist/assets/ are, as seen from dist/. Bundlers copy each file that is named in
 * exactly this form. The Worker's script is named apart from `new Worker`, so that they do not bundle it again.
 */
export function packagedFiles(): { workerUrl: string; webLlmUrl: string; assets: AssetUrls } {
  const assets = Object.entries(PACKAGED_ASSETS).map(([name, url]) => [name, served(url)]);
  return {
    workerUrl: served(new URL("./assets/guard-worker.js", import.meta.url)),
    webLlmUrl: served(new URL("./assets/web-llm.js", import.meta.url)),
    assets: Object.fromEntries(assets) as AssetUrls,
  };
}

function served(url: URL): string {
  // Next.js gives a bare path.
  return new URL(url.href, location.href).href;
}
