import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { useBrowser } from "../support/browser.js";
import { ROOT } from "../support/built-package.js";
import { SCENARIO } from "../support/guard-page.js";
import { RIGHT_VERDICTS } from "../support/scenario.js";
import { type SiteOptions, serve } from "../support/site.js";
import { commitWorkingTree, hashesOfFiles, INSTALL, run, startServer } from "./commands.js";

const SLOW = 600_000;

const browser = useBrowser({ webgpu: true });
const temporary = mkdtempSync(join(tmpdir(), "umbra-package-"));
const repository = join(temporary, "repository");
const hosts = join(temporary, "hosts");
const installed = join(hosts, "node_modules/umbra-guard");
let tarball: string;

const node = (...args: string[]) => run(hosts, process.execPath, ...args);

beforeAll(async () => {
  await commitWorkingTree(repository);
  await run(temporary, "git", "clone", repository, "clone");
  tarball = join(temporary, "clone", (await run(join(temporary, "clone"), "npm", "pack", "--silent")).trim());
  cpSync(join(ROOT, "test/package/hosts"), hosts, { recursive: true });
  writeFileSync(join(hosts, "scenario.js"), SCENARIO);
  await run(hosts, "npm", ...INSTALL, tarball);
}, SLOW);

afterAll(() => rmSync(temporary, { recursive: true, force: true, maxRetries: 5 }));

async function expectPageToWork(url: string) {
  const page = await browser.context.newPage();
  onTestFinished(() => page.close());
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url, { timeout: 120_000 });
  await page.waitForFunction(() => "host" in globalThis, undefined, { timeout: 120_000 });

  for (const ownWorker of [false, true]) {
    const played = await page.evaluate((ownWorker) => (globalThis as any).host.play({ ownWorker }), ownWorker);
    expect(played).toMatchObject({ status: { engine: "cpu" }, ...RIGHT_VERDICTS });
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
    const app = join(temporary, "from-git");
    mkdirSync(app);
    writeFileSync(join(app, "package.json"), '{ "type": "module" }');
    await run(app, "npm", ...INSTALL, `git+${pathToFileURL(repository)}`);

    expect(hashesOfFiles(join(app, "node_modules/umbra-guard"))).toEqual(hashesOfFiles(installed));
    expect(readdirSync(installed).sort()).toEqual([
      "CHANGELOG.md",
      "LICENSE",
      "NOTICE",
      "README.md",
      "dist",
      "package.json",
    ]);
    cpSync(join(hosts, "node-app.js"), join(app, "node-app.js"));
    cpSync(join(hosts, "scenario.js"), join(app, "scenario.js"));
    expect(JSON.parse(await run(app, process.execPath, "node-app.js"))).toMatchObject(RIGHT_VERDICTS);
  });

  it.each([
    ["vite", []],
    ["vite-7", ["--config", "vite-7.config.js"]],
  ])("works in the development server of %s", async (vite, config) => {
    const flags = ["--host", "127.0.0.1", "--base", "/shop/", "--force", ...config];
    await expectPageToWork(await startServer(hosts, `node_modules/${vite}/bin/vite.js`, ...flags));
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
