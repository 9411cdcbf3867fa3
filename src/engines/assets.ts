/** The files that the engines load. This module stays tiny: the main thread imports it. */

/** Each file's name, in the package and in a folder that a host serves as `assetsUrl`. */
export const ASSET_FILES = {
  /** Both engines. */
  weights: "weights.bin",
  vocabulary: "vocabulary.txt",
  /** The CPU engine: our compiled kernels. */
  kernels: "kernels.wasm",
  /** The WebGPU engine: our compiled kernels. */
  library: "library.wasm",
} as const;

export type AssetName = keyof typeof ASSET_FILES;

/** Absolute URLs, each of its own: bundlers rename files and scatter them. */
export type AssetUrls = Record<AssetName, string>;

export function assetsIn(folderUrl: string): AssetUrls {
  const folder = folderUrl.endsWith("/") ? folderUrl : `${folderUrl}/`;
  const entries = Object.entries(ASSET_FILES).map(([name, file]) => [name, new URL(file, folder).href]);
  return Object.fromEntries(entries);
}
