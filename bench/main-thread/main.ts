/** What the guard costs the page's own thread: the size of its entry, and its longest task on a 1 MB page. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { transform } from "esbuild";
import { DIST, ensureBuilt } from "../../test/support/built-package.js";
import { launchChromium } from "../../test/support/chromium.js";
import { serve } from "../../test/support/site.js";

const LONG_TASK_MICROSECONDS = 50_000;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The thread's own CPU time, which other work on the machine does not inflate. */
  tdur?: number;
  args?: { name?: string };
}

function longestMainThreadTask(trace: Buffer): number {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid}:${tid}`;
  const mainThreads = events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  const tasks = events.filter((event) => event.name === "RunTask" && mainThreads.includes(threadOf(event)));
  if (tasks.length === 0) throw new Error("The trace holds no task of the main thread.");
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0);
}

/** These run in the page. */
const PREPARE = `
  const row = (n) => ({ id: n % 50, name: "Oak shelf", price: 24.5, tags: ["oak", "home"], href: "/shelves/oak" });
  const rows = Array.from({ length: 2 ** 20 / JSON.stringify(row(10)).length }, (_, n) => row(n));
  const item = '<li><a href="/shelves/oak">Oak shelf</a> <p>Made in Malmö from solid oak.</p></li>';
  const html = item.repeat(2 ** 20 / item.length);
  let session;
`;
const CALLS = {
  "Import and `createGuard`": `session = await (await (await load()).createGuard()).startSession({ task: "Find a shelf." })`,
  "`observe` 1 MB of HTML": `await session.observe({ result: html, format: "html" })`,
  "`observe` 1 MB of small records": "await session.observe({ result: rows })",
};

await ensureBuilt();
const { code } = await transform(readFileSync(join(DIST, "index.js")), { minify: true });
console.log(
  `Main-thread entry: ${(gzipSync(code).length / 1000).toFixed(1)} kB minified and gzipped (target: 12 kB)\n`,
);

const site = await serve();
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.addScriptTag({ content: PREPARE });
  console.log("| Call | Its longest task, as a share of a long task (50 ms) |\n| --- | --- |");
  for (const [call, script] of Object.entries(CALLS)) {
    await browser.browser()?.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
    // A task of the page's own, as a host's call would be.
    await page.evaluate(`new Promise((resolve) => setTimeout(resolve)).then(async () => { ${script}; })`);
    const trace = (await browser.browser()?.stopTracing()) as Buffer;
    console.log(`| ${call} | ${(longestMainThreadTask(trace) / LONG_TASK_MICROSECONDS).toFixed(2)} |`);
  }
} finally {
  await browser.close();
  await site.close();
}
