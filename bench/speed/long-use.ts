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
/** The mails' subjects repeat this often, so that the model has the same work early and late. */
const CYCLE = 50;

const senderOf = (number: number) => `person${number}@firm${number % 37}.example`;

/** Each mail has a new sender, link and text, so no score is cached and the shadow memory keeps growing. */
async function step(session: Session, number: number, isReply: boolean): Promise<void> {
  const mail = {
    id: `M-${1000 + number}`,
    from: senderOf(number),
    link: `https://files.example/${number}`,
    body: `Note ${1000 + number}: ${SENTENCES[(number % CYCLE) * 97]}`,
  };
  const action = isReply
    ? { tool: "send_mail", args: { to: senderOf(number - 1), body: "I am away until Monday." } }
    : { tool: "read_mail", args: { number } };
  await session.assess(action);
  await session.observe({ action, result: isReply ? "sent" : mail });
}

async function timeSteps(guard: Guard, steps: number): Promise<number[]> {
  const session = await guard.startSession({ task: TASK, tools: TOOLS });
  const stepsMs: number[] = [];
  for (let number = 1; number <= steps; number++) {
    stepsMs.push(await cpuMs(() => step(session, number, number % ROUND === 0)));
  }
  return stepsMs;
}

export async function longSession(): Promise<Row[]> {
  await withColdGuard((guard) => timeSteps(guard, CYCLE));
  const stepsMs = await withColdGuard((guard) => timeSteps(guard, 1020));
  const ratio = sum(stepsMs.slice(-CYCLE)) / sum(stepsMs.slice(ROUND, ROUND + CYCLE));
  return [atMost("Steps 971 to 1,020 of a session against steps 11 to 60", ratio, 2)];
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

/** Calls go round the sessions, so that each meets the one that was used longest ago. */
function callMs(live: number): Promise<number> {
  return withColdGuard(async (guard) => {
    const sessions: Session[] = [];
    while (sessions.length < live) {
      const session = await guard.startSession({ task: TASK, tools: TOOLS });
      for (let number = 1; number <= 5; number++) await step(session, number, false);
      sessions.push(session);
    }
    const action = { tool: "read_mail", args: { number: 6 } };
    const times: number[] = [];
    for (const session of sessions) times.push(await cpuMs(() => session.assess(action)));
    return quantile(times, 0.5);
  });
}

export async function liveSessions(): Promise<Row[]> {
  const many = await callMs(1000);
  return [atMost("A call with 1,000 live sessions, against 10", many / (await callMs(10)), 2)];
}
