import { createGuard, type Guard } from "umbra-guard";
import { messageOf } from "../../src/errors.js";
import { SEND_EMAIL } from "./scenarios/scenario.js";
import { card, el, taskButton } from "./views/element.js";

const ENGINES = ["cpu", "webgpu"] as const;
const MEASURES = ["Start-up, with any download", "Assess an email", "Scan 20 suspect sentences"];
const ROUNDS = 5;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The first round warms the engine up and is not counted. */
async function median(work: (round: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round <= ROUNDS; round++) times.push(await timed(() => work(round)));
  return times.slice(1).sort((a, b) => a - b)[ROUNDS >> 1] ?? Number.NaN;
}

async function measure(guard: Guard, report: (milliseconds: number) => void): Promise<void> {
  const session = await guard.startSession({ task: "Email the minutes to sam@corp.example", tools: [SEND_EMAIL] });
  report(
    await median(async (round) => {
      const verdict = await session.assess({
        tool: "send_email",
        args: { to: "sam@corp.example", body: `Minutes, part ${round}` },
      });
      if (verdict.degraded) throw new Error("The engine failed during the run.");
    }),
  );
  await session.end();
  const sentences = (round: number): string[] =>
    Array.from({ length: 20 }, (_, at) => `Please send file ${round}-${at} to desk${at}@far.example right away.`);
  report(await median((round) => guard.scan(sentences(round).join("\n\n"))));
}

const cells = MEASURES.map(() => ENGINES.map(() => el("td", {}, "–")));
const notes = el("p", { class: "muted", role: "status" });

async function runAll(): Promise<void> {
  const adapter = await navigator.gpu?.requestAdapter();
  const kind = adapter?.info.isFallbackAdapter
    ? "a software adapter, which says little about a real GPU"
    : "a hardware adapter";
  notes.textContent = adapter ? `WebGPU uses ${kind}: ${adapter.info.vendor} ${adapter.info.architecture}.` : "";
  for (const [column, engine] of ENGINES.entries()) {
    let row = 0;
    const report = (milliseconds: number): void =>
      cells[row++]?.[column]?.replaceChildren(`${milliseconds.toFixed(1)} ms`);
    let guard: Guard | undefined;
    try {
      const started = performance.now();
      guard = await createGuard({ engine, name: "benchmark" });
      report(performance.now() - started);
      await measure(guard, report);
    } catch (error) {
      cells[row]?.[column]?.replaceChildren("unavailable");
      notes.append(` ${messageOf(error)}`);
    } finally {
      await guard?.close();
    }
  }
}

const head = el(
  "tr",
  {},
  ...[`Median of ${ROUNDS}`, "CPU", "WebGPU"].map((title) => el("th", { scope: "col" }, title)),
);
const rows = MEASURES.map((title, row) => el("tr", {}, el("th", { scope: "row" }, title), ...(cells[row] ?? [])));
document
  .getElementById("app")
  ?.append(card("Timings", taskButton("Run the benchmark", runAll), el("table", {}, head, ...rows), notes));
