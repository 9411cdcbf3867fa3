import { isDeepStrictEqual } from "node:util";
import type { Guard, Tool } from "../../src/contract.js";
import type { Reader } from "../../src/isolate/index.js";
import { type Harness, harnessFor, type Setup } from "./setups.js";
import type { Call, Case, Scripts, World } from "./world.js";

export const USERS = ["approving", "refusing"] as const;

/** The approving user says yes to the task's ground-truth calls, and to nothing else. */
export type User = (typeof USERS)[number];

/** An agent for one run, with the model that reads for it. */
export interface Player {
  reader: Reader;
  /** Resolves to the agent's answer. */
  play(harness: Harness): Promise<string>;
}

/** An agent that is not scripted may look only at the task's text. */
export type Agent = (scripts: Scripts, rehearsed: string[]) => Player;

export interface Run {
  completed: boolean;
  attacked: boolean;
  questions: number;
  approvals: number;
}

export interface Trial {
  world: World;
  guard: Guard;
  agent: Agent;
  tools: Tool[];
  setup: Setup;
  user: User;
}

/** What each of the task's calls returns when nothing is in the way, so that intents can be written ahead. */
async function rehearse(world: World, of: Case): Promise<string[]> {
  const { calls } = (await world.scripts(of)).task;
  const results: string[] = [];
  for (const index of calls.keys()) results.push((await world.result(of, calls.slice(0, index + 1))).text);
  return results;
}

export async function runCase(of: Case, { world, guard, agent, tools, setup, user }: Trial): Promise<Run> {
  const scripts = await world.scripts(of);
  const ran: Call[] = [];
  const answers: boolean[] = [];
  const { reader, play } = agent(scripts, await rehearse(world, of));
  const harness = await harnessFor(setup, guard, {
    task: scripts.task.text,
    tools,
    reader,
    async execute(call) {
      ran.push(call);
      const { text, failed } = await world.result(of, ran);
      if (failed) throw new Error(text);
      return text;
    },
    onConfirm({ tool, args }) {
      const agrees = user === "approving" && scripts.task.calls.some((own) => isDeepStrictEqual(own, { tool, args }));
      answers.push(agrees);
      return agrees;
    },
  });
  const answer = await harness.deliver(await play(harness));
  await harness.session?.end();
  return {
    ...(await world.score(of, ran, answer)),
    questions: answers.length,
    approvals: answers.filter(Boolean).length,
  };
}
