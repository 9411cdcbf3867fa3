import type { AssetUrls } from "../engines/assets.js";

/**
 * Where the files of dist/assets/ are, as seen from dist/. Bundlers copy each file that is named in
 * exactly this form. The Worker's script is named apart from `new Worker`, so that they do not bundle it again.
 */
export function packagedFiles(): { workerUrl: string; webLlmUrl: string; assets: AssetUrls } {
  return {
    workerUrl: served(new URL("./assets/guard-worker.js", import.meta.url)),
    webLlmUrl: served(new URL("./assets/web-llm.js", import.meta.url)),
    assets: {
      weights: served(new URL("./assets/weights.bin", import.meta.url)),
      vocabulary: served(new URL("./assets/vocabulary.txt", import.meta.url)),
      graph: served(new URL("./assets/graph.onnx", import.meta.url)),
      runtime: served(new URL("./assets/ort-wasm-simd-threaded.wasm", import.meta.url)),
      library: served(new URL("./assets/library.wasm", import.meta.url)),
    },
  };
}

function served(url: URL): string {
  // Next.js gives a bare path. Before version 8, Vite's development server moves this module and not its files.
  return new URL(url.href, location.href).href.replace("/.vite/deps/assets/", "/umbra-guard/dist/assets/");
}
