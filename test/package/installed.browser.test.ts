import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { useBrowser } from "../support/browser.js";
import { ROOT } from "../support/built-package.js";
import { SCENARIO } from "../support/guard-page.js";
import { POISONED_PAGE, RIGHT_VERDICTS } from "../support/scenario.js";
import { type SiteOptions, serve } from "../support/site.js";
import { commitWorkingTree, hashesOfFiles, run, startServer } from "./workshop.js";

const SLOW = 600_000;
const INSTALL = ["install", "--no-audit", "--no-fund", "--prefer-offline"];

const browser = useBrowser({ webgpu: true });
const workshop = mkdtempSync(join(tmpdir(), "umbra-package-"));
const repository = join(workshop, "repository");
const hosts = join(workshop, "hosts");
const installed = join(hosts, "node_modules/umbra-guard");
let tarball: string;

const node = (...args: string[]) => run(hosts, process.execPath, ...args);
const ownTool = (name: string, ...args: string[]) => run(hosts, join(ROOT, "node_modules/.bin", name), ...args);

beforeAll(async () => {
  await commitWorkingTree(repository);
  await run(workshop, "git", "clone", repository, "clone");
  tarball = join(workshop, "clone", (await run(join(workshop, "clone"), "npm", "pack", "--silent")).trim());
  cpSync(join(ROOT, "test/package/hosts"), hosts, { recursive: true });
  writeFileSync(join(hosts, "scenario.js"), SCENARIO);
  await run(hosts, "npm", ...INSTALL, tarball);
}, SLOW);

afterAll(() => rmSync(workshop, { recursive: true, force: true, maxRetries: 5 }));

async function expectPageToWork(url: string, ownWorkers = [false, true]) {
  const page = await browser.context.newPage();
  onTestFinished(() => page.close());
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url, { timeout: 120_000 });
  await page.waitForFunction(() => "host" in globalThis, undefined, { timeout: 120_000 });

  for (const ownWorker of ownWorkers) {
    const played = await page.evaluate((ownWorker) => (globalThis as any).host.play({ ownWorker }), ownWorker);
    expect(played).toMatchObject({ status: { engine: "cpu", persistent: true }, ...RIGHT_VERDICTS });
  }
  expect(await page.evaluate(() => (globalThis as any).host.startOnWebGpu())).toMatchObject({ engine: "webgpu" });
  expect(requests.filter((request) => new URL(request).origin !== new URL(url).origin)).toEqual([]);
}

async function expectFolderToWork(options: SiteOptions) {
  const site = await serve(options);
  onTestFinished(site.close);
  await expectPageToWork(`${site.url}/shop/`);
}

describe("the package that `npm pack` makes in a fresh clone", { timeout: SLOW }, () => {
  it("is, file for file, what installing a git URL gives", async () => {
    const app = join(workshop, "from-git");
    mkdirSync(app);
    writeFileSync(join(app, "package.json"), "{}");
    await run(app, "npm", ...INSTALL, `git+${pathToFileURL(repository)}`);

    expect(hashesOfFiles(join(app, "node_modules/umbra-guard"))).toEqual(hashesOfFiles(installed));
    expect(readdirSync(join(app, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
      "umbra-guard",
      "zod",
    ]);
  });

  it("holds the build and its notices, and no more", () => {
    expect(readdirSync(installed).sort()).toEqual(["LICENSE", "NOTICE", "README.md", "dist", "package.json"]);
    const notices = readFileSync(join(installed, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
    for (const library of ["comlink", "idb", "onnxruntime-web", "@mlc-ai/web-llm"]) {
      expect(notices).toContain(`\n${library} `);
    }
  });

  it("passes publint and attw, and its types hold in a strict app", async () => {
    await ownTool("publint", "run", tarball, "--strict");
    await ownTool("attw", tarball, "--profile", "esm-only", "--no-definitely-typed");
    await ownTool("tsc", "typed-app.ts", "--strict", "--noEmit", "--module", "nodenext", "--types", "umbra-guard");
  });

  it("works in Node, and lets the process end", async () => {
    expect(JSON.parse(await node("node-app.js"))).toMatchObject({
      status: { engine: "cpu", persistent: false },
      ...RIGHT_VERDICTS,
    });
  });

  it("has a command that runs", async () => {
    writeFileSync(join(hosts, "page.txt"), POISONED_PAGE);
    await expect(run(hosts, "npx", "--no", "umbra-guard", "scan", "page.txt")).rejects.toThrow("vault@keep.example");
  });

  it("can be imported on a server, by each entry point that needs no host framework", async () => {
    const needsHost = ["./ai-sdk", "./langchain", "./openai-agents", "./package.json"];
    const entries = Object.keys(manifest.exports).filter((entry) => !needsHost.includes(entry));
    const script = entries.map((entry) => `import "umbra-guard${entry.slice(1)}";`).join("");
    await node("--input-type=module", "--eval", script);
    await node("--input-type=module", "--conditions=browser", "--eval", script);
  });

  it.each([
    ["vite", [false, true]],
    // Vite 7 reloads the page when it first meets a library inside a host's Worker.
    ["vite-7", [false]],
  ])("works in the development server of %s", async (vite, ownWorkers) => {
    const flags = ["--host", "127.0.0.1", "--base", "/shop/", "--force"];
    await expectPageToWork(await startServer(hosts, `node_modules/${vite}/bin/vite.js`, ...flags), ownWorkers);
  });

  it("works in a Vite build, under a sub-path", async () => {
    await node("node_modules/vite/bin/vite.js", "build", "--base", "./", "--outDir", "by-vite");
    await expectFolderToWork({ folders: { "/shop/": join(hosts, "by-vite") } });
  });

  it("works in a webpack build, under a sub-path", async () => {
    // Minifying takes most of the time, and the Vite and Next.js builds cover it.
    const flags = ["--mode=production", "--no-optimization-minimize", "--output-path=by-webpack"];
    await node("node_modules/webpack/bin/webpack.js", "./page.js", ...flags);
    await expectFolderToWork({
      routes: { "/shop/": `<!doctype html><script src="main.js"></script>` },
      folders: { "/shop/": join(hosts, "by-webpack") },
    });
  });

  it("works in Next.js, in a page and in a route handler", async () => {
    const next = "node_modules/next/dist/bin/next";
    await node(next, "build");
    const url = await startServer(hosts, next, "start", "--hostname", "127.0.0.1", "--port", "0");
    await expectPageToWork(url);
    expect(await (await fetch(`${url}/verdicts`)).json()).toMatchObject(RIGHT_VERDICTS);
  });
});
