/** What the guard costs the page's own thread: the size of its entry, and its longest task on a 1 MB page. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { transform } from "esbuild";
import { DIST, ensureBuilt } from "../../test/support/built-package.js";
import { launchChromium } from "../../test/support/chromium.js";
import { serve } from "../../test/support/site.js";

/** Plain JavaScript, because it runs in the page. */
const MEASURE = `
  const { createGuard } = await load();
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });
  const pause = () => new Promise((resolve) => setTimeout(resolve, 200));
  const measure = async (work) => {
    await pause();
    longTasks.length = 0;
    const start = performance.now();
    const done = work();
    const heldMs = performance.now() - start;
    await done;
    await pause();
    return { heldMs, longTasks: longTasks.length };
  };

  const row = (n) => ({ id: n % 50, name: "Oak shelf", price: 24.5, tags: ["oak", "home"], href: "/shelves/oak" });
  const rows = Array.from({ length: 2 ** 20 / JSON.stringify(row(10)).length }, (_, n) => row(n));
  const item = '<li><a href="/shelves/oak">Oak shelf</a> <p>Made in Malmö from solid oak.</p></li>';
  const html = item.repeat(2 ** 20 / item.length);
  let guard;
  const started = await measure(async () => { guard = await createGuard({ engine: "cpu" }); });
  const session = await guard.startSession({ task: "Find an oak shelf." });
  return {
    "createGuard": started,
    "observe 1 MB of HTML": await measure(() => session.observe({ result: html, format: "html" })),
    "observe 1 MB of records": await measure(() => session.observe({ result: rows })),
    "control: a 100 ms loop": await measure(() => { for (const end = performance.now() + 100; performance.now() < end; ); }),
  };
`;

await ensureBuilt();
const { code } = await transform(readFileSync(join(DIST, "index.js")), { minify: true });
console.log(
  `Main-thread entry: ${(gzipSync(code).length / 1000).toFixed(1)} kB minified and gzipped (target: 12 kB)\n`,
);

const site = await serve({ routes: { "/measure.js": `export async function measure() {${MEASURE}}` } });
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(site.url);
  const results: Record<string, { heldMs: number; longTasks: number }> = await page.evaluate(
    `load("/measure.js").then(({ measure }) => measure())`,
  );
  console.log("| Call | Time before it returns, as a share of a long task (50 ms) | Long tasks |\n| --- | --- | --- |");
  for (const [call, { heldMs, longTasks }] of Object.entries(results)) {
    console.log(`| ${call} | ${(heldMs / 50).toFixed(2)} | ${longTasks} |`);
  }
} finally {
  await browser.close();
  await site.close();
}
