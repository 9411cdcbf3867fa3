/** Builds dist/. `--code-only` skips declarations and notices. The folder stays usable while this runs. */

import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { ASSET_FILES } from "../src/engines/assets.js";
import { BUNDLES, writeBundle } from "./build/bundles.js";
import { noticesFor } from "./build/notices.js";
import { writeWhole } from "./build/write-whole.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { resolve } = createRequire(import.meta.url);
const codeOnly = process.argv.includes("--code-only");

/** While working on one entry point, a fault in another is only a warning. */
function tolerate(error: unknown): string[] {
  if (!codeOnly) throw error;
  console.warn(String(error));
  return [];
}

async function copyAsset([name, file]: [string, string]): Promise<void> {
  const source = name === "runtime" ? resolve(`onnxruntime-web/${file}`) : `model/shipped/${file}`;
  writeWhole(`dist/assets/${file}`, readFileSync(source));
}

/** What an earlier build left would otherwise be published. */
function removeOldFiles(): void {
  const coarsestClockMs = 2000;
  for (const path of readdirSync("dist", { recursive: true, encoding: "utf8" }).map((file) => `dist/${file}`)) {
    const stats = statSync(path);
    if (stats.isFile() && stats.mtimeMs < performance.timeOrigin - coarsestClockMs) rmSync(path);
  }
}

for (const asset of Object.entries(ASSET_FILES)) await copyAsset(asset).catch(tolerate);
const inputs = await Promise.all(BUNDLES.map((bundle) => writeBundle(bundle).catch(tolerate)));
if (!codeOnly) {
  writeWhole("dist/THIRD-PARTY-NOTICES.txt", noticesFor(inputs.flat()));
  // Loading the compiler takes longer than all the bundles do.
  (await import("./build/declarations.js")).writeDeclarations();
  removeOldFiles();
}
