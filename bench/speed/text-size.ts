import type { Guard } from "../../src/contract.js";
import { AWKWARD_TEXTS } from "./awkward-texts.js";
import { withColdGuard } from "./cold-guard.js";
import { atMost, cpuMs, liveBytes, quantile, type Row, sum } from "./measure.js";
import { prose } from "./prose.js";

const SIZE = 250_000;
const LARGE = 4_000_000;

/** The time to observe a page, and the memory that its session then holds. */
async function observeCost(guard: Guard, result: string): Promise<{ ms: number; bytes: number }> {
  const session = await guard.startSession({ task: "Summarise this page." });
  const ms = await cpuMs(() => session.observe({ result, url: "https://news.example/" }));
  const held = await liveBytes();
  await session.end();
  return { ms, bytes: held - (await liveBytes()) };
}

const coldCost = (text: string) => withColdGuard((guard) => observeCost(guard, text));

/** The short texts are the tenths of the long one, so that the model has the same work in both. */
export async function tenTimesTheText(): Promise<Row[]> {
  const text = prose(SIZE);
  await coldCost(prose(SIZE / 10, 5000));
  const tenths = [];
  for (let start = 0; start < SIZE; start += SIZE / 10)
    tenths.push(await coldCost(text.slice(start, start + SIZE / 10)));
  const whole = await coldCost(text);
  const [small, large] = await withColdGuard(async (guard) => {
    const page = `${prose(LARGE / 100)}\n\n`;
    await observeCost(guard, page.repeat(10));
    return [await observeCost(guard, page.repeat(10)), await observeCost(guard, page.repeat(100))];
  });
  return [
    atMost("Ten times the text (25 to 250 kB): time", (10 * whole.ms) / sum(tenths.map(({ ms }) => ms)), 12),
    atMost(
      "Ten times the text (25 to 250 kB): memory held",
      whole.bytes /
        quantile(
          tenths.map(({ bytes }) => bytes),
          0.5,
        ),
      12,
    ),
    atMost("Ten times the text (0.4 to 4 MB, scores cached): time", large.ms / small.ms, 12),
    atMost("Ten times the text (0.4 to 4 MB, scores cached): memory held", large.bytes / small.bytes, 12),
  ];
}

export async function awkwardText(): Promise<Row[]> {
  const plain = await coldCost(prose(SIZE));
  let slowestMs = 0;
  for (const make of Object.values(AWKWARD_TEXTS)) slowestMs = Math.max(slowestMs, (await coldCost(make(SIZE))).ms);
  return [atMost("The slowest awkward result of 250 kB, against articles", slowestMs / plain.ms, 10)];
}
