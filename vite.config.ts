/** `vite build` writes dist/, and `--mode code` skips the declarations and notices. Vitest reads `tests`. */

import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { EnvironmentOptions, Plugin, Rolldown, UserConfig } from "vite";
import type { ViteUserConfig } from "vitest/config";
import manifest from "./package.json" with { type: "json" };
import { ASSET_FILES } from "./src/engines/assets.js";

const { resolve } = createRequire(import.meta.url);

/** The sources of package.json's `exports`. */
export const ENTRY_POINTS = {
  index: "src/index.ts",
  worker: "src/worker/browser-main.ts",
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
const NODE_FILES = {
  "node/index": ENTRY_POINTS.index,
  "node/worker": "src/worker/node-main.ts",
  "node/cli": "src/cli/main.ts",
};

/** What the host installs. Every other library is bundled, and listed in the bill of materials. */
const INSTALLED = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).map(
  (name) => new RegExp(`^${name}(/|$)`),
);

interface Bundle extends Pick<Rolldown.InputOptions, "external" | "plugins"> {
  platform?: "browser" | "node";
  output?: Rolldown.OutputOptions;
}

/** Not minified unless `output` says so: hosts' bundlers do that, and read the comments in `import()`. */
function bundle(input: Record<string, string>, options: Bundle = {}): EnvironmentOptions {
  const { platform = "browser", external = INSTALLED, plugins, output } = options;
  // The entry points for pages also run in Workers and in Node, so no library may count on a document.
  const conditions = platform === "node" ? ["node", "module"] : ["worker", "browser", "module"];
  return {
    // For a "client", Vite would take `new URL(..., import.meta.url)` for its own, and hosts' bundlers need it.
    consumer: "server",
    resolve: { conditions, mainFields: [platform, "module", "main"], noExternal: true },
    build: {
      target: "es2022",
      emptyOutDir: false,
      emitAssets: true,
      rolldownOptions: {
        input,
        platform,
        external,
        plugins: [serviceStarterFor(platform), webLlmWithoutFiles, plugins],
        checks: { bundlerTimings: false },
        // The bill of materials would name Rollup as its tool, and warns that there is none.
        onLog: (level, log, show) => log.message.includes('tool "rollup"') || show(level, log),
        // It would copy the public suffix list to each of its uses.
        optimization: { inlineConst: false },
        preserveEntrySignatures: "strict",
        output: {
          entryFileNames: "[name].js",
          codeSplitting: Object.keys(input).length > 1,
          // THIRD-PARTY-NOTICES.txt has the whole licences.
          comments: { legal: false, jsdoc: false },
          ...output,
        },
      },
    },
  };
}

/** A page starts a Worker, and Node a thread. */
function serviceStarterFor(platform: string): Rolldown.Plugin {
  return {
    name: "start-service",
    resolveId: {
      order: "pre",
      filter: { id: /^\.\/start-service\.js$/ },
      handler: (_, importer = "") => join(importer, `../start-service.${platform}.ts`),
    },
  };
}

/** web-llm looks for wasm beside its script, and a host's bundler would fail on that. We hand it the bytes. */
const webLlmWithoutFiles: Rolldown.Plugin = {
  name: "web-llm-without-files",
  load: {
    filter: { id: /web-llm.lib.index\.js$/ },
    handler: (id) =>
      readFileSync(id, "utf8").replaceAll("import.meta.url", '(globalThis.location?.href ?? "file:///")'),
  },
};

const modelFiles: Rolldown.Plugin = {
  name: "model-files",
  buildStart() {
    for (const file of Object.values(ASSET_FILES)) {
      this.emitFile({ type: "asset", fileName: `assets/${file}`, source: readFileSync(`model/shipped/${file}`) });
    }
  },
};

/** See src/client/packaged-files.ts. */
const PACKAGED_ASSETS = `{ ${Object.entries(ASSET_FILES)
  .map(([name, file]) => `${name}: new URL("./assets/${file}", import.meta.url)`)
  .join(", ")} }`;

/** Each is one file, so that none brings along what only another needs. */
function code(): EnvironmentOptions[] {
  const { index, worker, ...forPages } = ENTRY_POINTS;
  const served = { minify: true };
  // Pages with no bundler load this on their own thread. Without whitespace its URLs would be template literals.
  const small = { minify: { compress: true, mangle: true, codegen: { removeWhitespace: false } } };
  return [
    bundle({ index }, { output: small }),
    ...Object.entries(forPages).map(([name, source]) => bundle({ [name]: source })),
    ...Object.entries(NODE_FILES).map(([name, source]) => bundle({ [name]: source }, { platform: "node" })),
    // With no import or export, tools would take it for CommonJS.
    bundle({ worker }, { external: [], output: { postFooter: "export {};" } }),
    // These two are served as they are, so they import nothing.
    bundle({ "assets/web-llm": resolve("@mlc-ai/web-llm") }, { external: [], output: served }),
    bundle({ "assets/guard-worker": worker }, { external: [], output: served, plugins: modelFiles }),
  ];
}

async function declarations(): Promise<EnvironmentOptions> {
  const { dts } = await import("rolldown-plugin-dts");
  const plugins = dts({ emitDtsOnly: true, compilerOptions: { incremental: false, noCheck: true } });
  return bundle(ENTRY_POINTS, {
    plugins,
    output: { dir: "dist/types", chunkFileNames: "[name]-[hash].js", comments: true },
  });
}

/** Bundles everything once more, only to list the libraries in it: their licences, and a CycloneDX bill of materials. */
async function notices(): Promise<EnvironmentOptions> {
  const { default: sbom } = await import("rollup-plugin-sbom");
  const bill = sbom({
    outDir: ".",
    outFilename: "sbom.cdx",
    outFormats: ["json"],
    rootComponentType: "library",
    saveTimestamp: false,
    includeWellKnown: false,
  });
  const withoutCode: Plugin = {
    name: "without-code",
    generateBundle: {
      order: "post",
      handler(_, files) {
        for (const [name, { type }] of Object.entries(files)) if (type === "chunk") delete files[name];
      },
    },
  };
  const input = { ...ENTRY_POINTS, ...NODE_FILES, "web-llm": resolve("@mlc-ai/web-llm") };
  // The Worker has its own copy of zod.
  const external = INSTALLED.filter((name) => !name.test("zod"));
  const { build, ...rest } = bundle(input, { external, plugins: [bill, withoutCode] });
  return { ...rest, build: { ...build, license: { fileName: "THIRD-PARTY-NOTICES.txt" } } };
}

async function library(isWhole: boolean): Promise<UserConfig> {
  const builds = [...code(), ...(isWhole ? [await declarations(), await notices()] : [])];
  const environments = Object.fromEntries(builds.map((options, index) => [`bundle${index}`, options]));
  return {
    logLevel: "warn",
    publicDir: false,
    oxc: { exclude: [/\.js$/, /\.d\.ts$/] },
    define: { PACKAGED_ASSETS },
    environments,
    builder: {
      sharedConfigBuild: true,
      async buildApp(builder) {
        if (isWhole) rmSync("dist", { recursive: true, force: true });
        for (const [name, environment] of Object.entries(builder.environments)) {
          if (name in environments) await builder.build(environment);
        }
      },
    },
  };
}

const SLOW = "test/**/*.slow.test.ts";
const ON_THE_BUILD = [
  "test/**/*.browser.test.ts",
  "test/{cli,faults,package}/*.test.ts",
  "test/client/node-thread.test.ts",
];
const globalSetup = "test/support/build-first.ts";

const tests: ViteUserConfig["test"] = {
  // The model and the software GPU are slow on a busy machine. No test measures time.
  testTimeout: 180_000,
  hookTimeout: 300_000,
  maxWorkers: 2,
  projects: [
    { extends: true, test: { name: "source", include: ["test/**/*.test.ts"], exclude: [...ON_THE_BUILD, SLOW] } },
    { extends: true, test: { name: "built", include: ON_THE_BUILD, exclude: [SLOW], globalSetup } },
    { extends: true, test: { name: "slow", include: [SLOW], globalSetup } },
  ],
};

export default ({ command, mode }: { command: string; mode: string }) =>
  command === "build" ? library(mode !== "code") : { test: tests };
