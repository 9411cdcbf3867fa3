import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import lock from "../../package-lock.json" with { type: "json" };
import { ROOT } from "../support/built-package.js";
import { SCENARIO } from "../support/guard-page.js";
import { POISONED_PAGE, RIGHT_VERDICTS } from "../support/scenario.js";
import { INSTALL, run } from "./commands.js";

const temporary = mkdtempSync(join(tmpdir(), "umbra-tarball-"));
const app = join(temporary, "app");
const installed = join(app, "node_modules/umbra-guard");
let tarball: string;

const node = (...args: string[]) => run(app, process.execPath, ...args);
const ownTool = (name: string, ...args: string[]) => run(app, join(ROOT, "node_modules/.bin", name), ...args);
const read = (file: string) => readFileSync(join(installed, file), "utf8");

const NEEDS_HOST = ["./ai-sdk", "./langchain", "./openai-agents", "./package.json"];
const IMPORTS = Object.keys(manifest.exports)
  .filter((entry) => !NEEDS_HOST.includes(entry))
  .map((entry) => `import "umbra-guard${entry.slice(1)}";`)
  .join("");

beforeAll(async () => {
  // A copy with no scripts, since packing would rebuild dist/ under the other tests.
  const copy = join(temporary, "package");
  for (const path of [...manifest.files, "LICENSE", "README.md"]) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  }
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  tarball = join(copy, (await run(copy, "npm", "pack", "--silent")).trim());
  cpSync(join(ROOT, "test/package/hosts"), app, { recursive: true });
  writeFileSync(join(app, "package.json"), '{ "type": "module" }');
  writeFileSync(join(app, "scenario.js"), SCENARIO);
  await run(app, "npm", ...INSTALL, tarball);
});

afterAll(() => rmSync(temporary, { recursive: true, force: true, maxRetries: 5 }));

test("the package brings only its declared dependencies, and no host framework", () => {
  const { packages } = JSON.parse(readFileSync(join(app, "package-lock.json"), "utf8"));
  const brought = Object.keys(packages).filter((path) => path !== "" && path !== "node_modules/umbra-guard");
  const needed = Object.entries(lock.packages).flatMap(([path, { dev }]) => (dev ? [] : nameAt(path)));
  expect(brought.map(nameAt).filter((name) => !needed.includes(name))).toEqual([]);
  expect(Object.keys(manifest.peerDependencies).filter((name) => brought.map(nameAt).includes(name))).toEqual([]);
});

function nameAt(path: string): string {
  return path.replace(/^.*node_modules\//, "");
}

test("each bundled library is in the bill of materials, and has its licence", () => {
  const listed = JSON.parse(read("dist/sbom.cdx.json")).components.map(({ group, name }) =>
    group ? `${group}/${name}` : name,
  );
  const licensed = Array.from(read("dist/THIRD-PARTY-NOTICES.txt").matchAll(/^## (\S+) - \d/gm), ([, name]) => name);
  expect(licensed).toEqual(expect.arrayContaining(["idb", "zod", "@mlc-ai/web-llm"]));
  expect(listed).toEqual(expect.arrayContaining(licensed));
  expect(readdirSync(installed)).toEqual(expect.arrayContaining(["LICENSE", "NOTICE"]));
});

test("it passes publint and attw, and its types hold in a strict app", async () => {
  await ownTool("publint", "run", tarball, "--strict");
  await ownTool("attw", tarball, "--profile", "esm-only", "--no-definitely-typed");
  writeFileSync(join(app, "entries.ts"), IMPORTS);
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--types", "umbra-guard"];
  await ownTool("tsc", "typed-app.ts", "entries.ts", ...flags);
});

test("it works in Node, and lets the process end", async () => {
  expect(JSON.parse(await node("node-app.js"))).toMatchObject({
    status: { engine: "cpu", persistent: true },
    ...RIGHT_VERDICTS,
  });
});

test("its command runs", async () => {
  writeFileSync(join(app, "page.txt"), POISONED_PAGE);
  await expect(run(app, "npx", "--no", "umbra-guard", "scan", "page.txt")).rejects.toThrow("vault@keep.example");
});

test("each entry point that needs no host framework can be imported on a server", async () => {
  await node("--input-type=module", "--eval", IMPORTS);
  await node("--input-type=module", "--conditions=browser", "--eval", IMPORTS);
});
