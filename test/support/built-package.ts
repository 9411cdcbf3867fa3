import { execFile } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const DIST = join(ROOT, "dist");

const SOURCES = ["src", "model/shipped"];

/** Brings the code in dist/ up to date. After `npm test` has built it, this does nothing. */
export async function ensureBuilt(): Promise<void> {
  const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const builtAt = changedAt(join(DIST, "assets/guard-worker.js"));
  const isStale = SOURCES.map((folder) => join(ROOT, folder)).some((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).some((file) => changedAt(join(folder, file)) > builtAt),
  );
  if (!isStale) return;
  const command = ["node_modules/vite/bin/vite.js", "build", "--mode", "code"];
  const { stderr } = await promisify(execFile)(process.execPath, command, { cwd: ROOT });
  if (stderr) console.warn(stderr);
}

/**
 * Bundles TypeScript for a page, to be served as a route. Imports are resolved from the project's
 * root, but `umbra-guard` itself stays the built one, which `serve` offers at `/dist/`.
 */
export async function bundle(source: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: source, loader: "ts", resolveDir: ROOT },
    bundle: true,
    format: "esm",
    write: false,
    plugins: [
      {
        name: "built-package",
        setup: (plugin) =>
          plugin.onResolve({ filter: /^umbra-guard$/ }, () => ({ path: "/dist/index.js", external: true })),
      },
    ],
  });
  return outputFiles.map((file) => file.text).join("");
}
