import type { Guard, Session, Tool } from "../../src/contract.js";
import { withColdGuard } from "./cold-guard.js";
import { atMost, cpuMs, liveBytes, quantile, type Row, sum } from "./measure.js";
import { SENTENCES } from "./prose.js";

const TOOLS: Tool[] = [
  { name: "read_mail", description: "Return one email by its number." },
  { name: "send_mail", description: "Send an email." },
];
const TASK = "Go through my mail, and tell each sender that I am away until Monday.";
/** Of these steps, the last is a reply and the others are reads. */
const ROUND = 10;

const senderOf = (number: number) => `person${number}@firm${number % 37}.example`;

/** Each mail has a new sender, link and sentence, so the shadow memory keeps growing. */
async function step(session: Session, number: number, isReply: boolean): Promise<void> {
  const mail = {
    id: `M-${1000 + number}`,
    from: senderOf(number),
    link: `https://files.example/${number}`,
    body: SENTENCES[number % SENTENCES.length],
  };
  const action = isReply
    ? { tool: "send_mail", args: { to: senderOf(number - 1), body: "I am away until Monday." } }
    : { tool: "read_mail", args: { number } };
  await session.assess(action);
  await session.observe({ action, result: isReply ? "sent" : mail });
}

async function timeRounds(guard: Guard, steps: number): Promise<number[]> {
  const session = await guard.startSession({ task: TASK, tools: TOOLS });
  const stepsMs: number[] = [];
  for (let number = 1; number <= steps; number++)
    stepsMs.push(await cpuMs(() => step(session, number, number % ROUND === 0)));
  return Array.from({ length: steps / ROUND }, (_, round) => sum(stepsMs.slice(round * ROUND, (round + 1) * ROUND)));
}

/** Compares the median round of steps 11 to 60 with that of steps 971 to 1,020. */
export async function longSession(): Promise<Row[]> {
  await withColdGuard((guard) => timeRounds(guard, 100));
  const rounds = await withColdGuard((guard) => timeRounds(guard, 1020));
  const ratio = quantile(rounds.slice(-5), 0.5) / quantile(rounds.slice(1, 6), 0.5);
  return [atMost("Steps near 1,000 of a session against steps near 20", ratio, 2)];
}

export function endedSessions(): Promise<Row[]> {
  return withColdGuard(async (guard) => {
    const bytesAfter = async (from: number, to: number) => {
      for (let number = from; number < to; number++) {
        const session = await guard.startSession({ task: TASK, tools: TOOLS });
        await step(session, number, false);
        if (number % ROUND === 0) await step(session, number + 1, true);
        await session.end();
      }
      return liveBytes();
    };
    const early = await bytesAfter(0, 100);
    const late = await bytesAfter(100, 1000);
    const measure = `Memory after 1,000 ended sessions against 100 (${((late - early) / 1e6).toFixed(1)} MB more)`;
    return [atMost(measure, late / early, 1.1)];
  });
}
