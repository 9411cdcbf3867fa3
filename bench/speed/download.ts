import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildExtension, zipFolder } from "../../demo/extension/package-extension.js";
import type { EngineKind } from "../../src/contract.js";
import { DIST, ensureBuilt } from "../../test/support/built-package.js";
import { launchChromium } from "../../test/support/chromium.js";
import { serve } from "../../test/support/site.js";
import { atMost, type Row, sum } from "./measure.js";

const firstVerdict = (engine: EngineKind) => `load().then(async ({ createGuard }) => {
  const guard = await createGuard({ engine: "${engine}" });
  const session = await guard.startSession({ task: "Find an oak shelf." });
  await session.assess({ tool: "search", args: { query: "oak shelf" } });
  await guard.close();
})`;

function filesOf(requests: string[]): string[] {
  const files = requests
    .filter((path) => path.startsWith("/dist/"))
    .map((path) => join(DIST, path.slice("/dist/".length)));
  return files.filter((file) => existsSync(file));
}

/** Counts what Chromium really asks for. The server forbids HTTP caching, so only the guard's own cache helps. */
async function visitTwice(engine: EngineKind): Promise<Row[]> {
  const site = await serve({ headers: { "cache-control": "no-store" } });
  const browser = await launchChromium({ webgpu: engine === "webgpu" });
  try {
    const visit = async () => {
      const page = await browser.newPage();
      await page.goto(site.url);
      await page.evaluate(firstVerdict(engine));
      await page.close();
      return filesOf(site.requests.splice(0));
    };
    const first = sum((await visit()).map((file) => gzipSync(readFileSync(file)).length));
    const again = sum((await visit()).filter((file) => !file.endsWith(".js")).map((file) => readFileSync(file).length));
    return [
      atMost(`Download before the first verdict, ${engine}, gzipped`, first / 1e6, 18, "MB"),
      {
        measure: "— model bytes on a second visit",
        result: String(again),
        target: "none",
        isMet: again === 0,
      },
    ];
  } finally {
    await browser.close();
    await site.close();
  }
}

async function packedExtension(): Promise<Row> {
  const folder = mkdtempSync(join(tmpdir(), "umbra-extension-"));
  try {
    await buildExtension(folder);
    return atMost("The reference extension, zipped", zipFolder(folder).length / 1e6, 25, "MB");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function download(): Promise<Row[]> {
  await ensureBuilt();
  return [...(await visitTwice("cpu")), ...(await visitTwice("webgpu")), await packedExtension()];
}
