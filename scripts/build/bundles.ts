import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { writeWhole } from "./write-whole.js";

/** What the host installs. Every other library is bundled, so that users get no tree of dependencies. */
export const INSTALLED = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

const ENTRY_POINTS = {
  index: "src/index.ts",
  isolate: "src/isolate/index.ts",
  dom: "src/dom/index.ts",
  testing: "src/testing/index.ts",
  extension: "src/extension/index.ts",
  "ai-sdk": "src/adapters/ai-sdk.ts",
  langchain: "src/adapters/langchain.ts",
  "openai-agents": "src/adapters/openai-agents.ts",
  mcp: "src/adapters/mcp.ts",
  tools: "src/adapters/tools.ts",
};

function startingIn(place: "browser" | "node"): Plugin {
  return {
    name: "start-service",
    setup: (plugin) =>
      plugin.onResolve({ filter: /^\.\/start-service\.js$/ }, ({ resolveDir }) => ({
        path: join(resolveDir, `start-service.${place}.ts`),
      })),
  };
}

/**
 * Both runtimes look for their wasm beside their script, and a host's bundler would fail on the missing
 * file. We hand them the bytes instead. ONNX Runtime's build for pages is also the one that runs in Node.
 */
const runtimesWithoutFiles: Plugin = {
  name: "runtimes-without-files",
  setup(plugin) {
    plugin.onResolve({ filter: /^onnxruntime-web(\/wasm)?$/ }, () => ({
      path: join(process.cwd(), "node_modules/onnxruntime-web/dist/ort.wasm.bundle.min.mjs"),
    }));
    plugin.onLoad({ filter: /ort\.wasm\.bundle\.min\.mjs$|web-llm.lib.index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll("import.meta.url", '(globalThis.location?.href ?? "file:///")'),
    }));
  },
};

const FOR_PAGES: BuildOptions = {
  platform: "browser",
  target: "es2022",
  // These entry points also run in Workers and in Node, so no library may count on a document.
  conditions: ["worker"],
  plugins: [startingIn("browser")],
};
const FOR_WORKERS: BuildOptions = { ...FOR_PAGES, plugins: [runtimesWithoutFiles] };
const FOR_NODE: BuildOptions = {
  platform: "node",
  target: "node20",
  external: INSTALLED,
  plugins: [startingIn("node"), runtimesWithoutFiles],
};
/** Libraries in CommonJS ask for Node's own modules. */
const REQUIRE = 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);';
const WORKER = "workers/guard-worker.ts";

export const BUNDLES: BuildOptions[] = [
  // One file an entry point, and not minified: hosts' bundlers do that, and read the comments in `import()`.
  ...Object.entries(ENTRY_POINTS).map(([name, source]) => ({
    ...FOR_PAGES,
    entryPoints: { [name]: source },
    external: INSTALLED,
  })),
  // With no import or export, tools would take it for CommonJS.
  { ...FOR_WORKERS, entryPoints: { worker: WORKER }, footer: { js: "export {};" } },
  // These two are served as they are, so they import nothing.
  { ...FOR_WORKERS, entryPoints: { "assets/guard-worker": WORKER }, minifySyntax: true, minifyIdentifiers: true },
  { ...FOR_WORKERS, entryPoints: { "assets/web-llm": "@mlc-ai/web-llm" }, minify: true, external: ["url", "module"] },
  { ...FOR_NODE, entryPoints: { "node/index": ENTRY_POINTS.index } },
  { ...FOR_NODE, entryPoints: { "node/service": "src/client/start-service.ts" }, banner: { js: REQUIRE } },
  { ...FOR_NODE, entryPoints: { "node/cli": "src/cli/main.ts" }, banner: { js: `#!/usr/bin/env node\n${REQUIRE}` } },
];

/** Resolves with the path of each file that went into it. */
export async function writeBundle(options: BuildOptions): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    ...options,
    bundle: true,
    format: "esm",
    outdir: "dist",
    // THIRD-PARTY-NOTICES.txt has the whole licences.
    legalComments: "none",
    logLevel: "silent",
    metafile: true,
    write: false,
  });
  for (const { path, contents } of outputFiles) writeWhole(path, contents);
  return Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
}
