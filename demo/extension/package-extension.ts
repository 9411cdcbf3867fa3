import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { type ZipOptions, zipSync } from "fflate";
import project from "../../package.json" with { type: "json" };

const HERE = fileURLToPath(new URL(".", import.meta.url));
const ROOT = join(HERE, "../..");
const CHAT_LIBRARY = "assets/chat-library.wasm";

/** The weights are data and may be fetched. The library is code, so it must be in the package. */
export interface ChatBundle {
  url: string;
  library: Uint8Array;
}

/** Builds the unpacked extension into `folder`, from the library in dist/. */
export async function buildExtension(folder: string, chat?: ChatBundle): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  cpSync(join(HERE, "static"), folder, { recursive: true });
  // `serveGuard` looks for the Worker and the model in assets/ beside its own script.
  // The guard and a chat model share the one copy of web-llm there.
  cpSync(join(ROOT, "dist/assets"), join(folder, "assets"), { recursive: true });
  for (const notice of ["LICENSE", "NOTICE", "dist/THIRD-PARTY-NOTICES.txt"]) {
    if (existsSync(join(ROOT, notice))) cpSync(join(ROOT, notice), join(folder, notice.replace("dist/", "")));
  }
  if (chat) writeFileSync(join(folder, CHAT_LIBRARY), chat.library);
  const manifest = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  writeFileSync(join(folder, "manifest.json"), JSON.stringify({ ...manifest, version: project.version }, null, 2));

  const define = { BUNDLED_CHAT_MODEL: JSON.stringify(chat ? { url: chat.url, libraryUrl: CHAT_LIBRARY } : null) };
  // No tsconfig, whose paths would take `umbra-guard` from the sources.
  const shared = { absWorkingDir: HERE, outdir: folder, bundle: true, target: "chrome123", define, tsconfigRaw: {} };
  const entryPoints = { background: "background/main.ts", panel: "panel/main.ts", offscreen: "offscreen.ts" };
  await build({ ...shared, entryPoints, format: "esm" });
  await build({ ...shared, entryPoints: ["content.ts"], format: "iife" });
}

export function zipFolder(folder: string, options: ZipOptions = {}): Uint8Array {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    statSync(join(folder, file)).isFile(),
  );
  const entries = files.map((file) => [file.replaceAll(sep, "/"), readFileSync(join(folder, file))]);
  return zipSync(Object.fromEntries(entries), options);
}
