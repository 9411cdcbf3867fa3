import type { Progress } from "../contract.js";
import type { AssetUrls } from "../engines/assets.js";
import { loadBrowserModel } from "../engines/load-browser.js";
import { GuardError } from "../errors.js";
import type { GuardService } from "../protocol/service.js";
import type { BrowserStart } from "../protocol/worker-protocol.js";
import { openIndexedDbStore } from "../store/indexed-db.js";
import { importWebLlmFrom } from "./import-web-llm.js";
import { ModelPool } from "./model-pool.js";
import { IN_MEMORY, openService } from "./open-service.js";

/** The last guard to close gives the GPU's memory back. */
const models = new ModelPool({ keepUnusedMs: 0 });

export async function openBrowserService(
  start: BrowserStart,
  onProgress: (progress: Progress) => void,
): Promise<GuardService> {
  const { engine = "auto", assets, storage } = start;
  if (storage !== undefined && storage !== IN_MEMORY) {
    throw new GuardError(
      "invalid-input",
      `options.storage can only be "${IN_MEMORY}" in a browser, which has no folders.`,
    );
  }
  const importWebLlm = () => importWebLlmFrom(start.webLlmUrl);
  const service = await openService(start, {
    importWebLlm,
    openStore: openIndexedDbStore,
    openModel: (reader) =>
      models.open({
        key: JSON.stringify([engine, assets]),
        load: (report) => loadBrowserModel({ engine, assets: assets as AssetUrls, importWebLlm, onProgress: report }),
        reader,
        onProgress,
      }),
  });
  return {
    ...service,
    async status() {
      const status = await service.status();
      return { ...status, persistent: status.persistent && (await isExemptFromEviction()) };
    },
  };
}

/** Pages on plain HTTP have no `navigator.storage`. */
async function isExemptFromEviction(): Promise<boolean> {
  return (await navigator.storage?.persisted()) || hasUnlimitedStorage();
}

/** Chrome exempts such an extension, yet `persisted()` stays false. A Worker has no `chrome.runtime` to ask. */
async function hasUnlimitedStorage(): Promise<boolean> {
  if (location.protocol !== "chrome-extension:") return false;
  const manifest = await fetch("/manifest.json")
    .then((response) => response.json())
    .catch(() => undefined);
  return manifest?.permissions?.includes("unlimitedStorage") ?? false;
}
