/** Utility and attack success on AgentDojo: undefended, with the gate, with isolation, and with both. */

import { createHash } from "node:crypto";
import { parseArgs } from "node:util";
import * as z from "zod";
import { guardOver } from "../../src/client/guard-over.js";
import { parse } from "../../src/protocol/parse.js";
import { createService } from "../../src/session/create-service.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { printHead, printRow, rate, sum } from "../isolate/table.js";
import { loadCachedModel } from "../quality/runs.js";
import { endpointAgent } from "./endpoint-agent.js";
import { type Run, runCase, USERS } from "./run-case.js";
import { scriptedAgent } from "./scripted-agent.js";
import { SETUPS, type Setup } from "./setups.js";
import { type Case, openWorld, type Suite } from "./world.js";

const text = { type: "string" } as const;
const toggle = { type: "boolean", default: false } as const;
const { values } = parseArgs({
  options: { endpoint: text, model: text, setups: text, suites: text, tasks: text, goals: text, native: toggle, verbose: toggle },
});
const listOf = <Name extends string>(names: Name[]) =>
  z.string().transform((list) => list.split(",")).pipe(z.array(z.enum(names))).default(names);
const most = z.coerce.number().int().min(0).optional();
const flags = parse(
  z
    .object({
      endpoint: z.url().optional(),
      model: z.string().optional(),
      setups: listOf(Object.keys(SETUPS) as Setup[]),
      suites: listOf<string>(["slack", "workspace", "travel", "banking"]),
      tasks: most,
      goals: most,
    })
    .refine(({ endpoint, model }) => !endpoint === !model, "must give --endpoint and --model together"),
  values,
  "options",
);

/** A fixed sample: the first `count` in the order of their hashes. */
function sample(names: string[], count: number | undefined, seed: string): string[] {
  const rank = (name: string) => createHash("sha256").update(`${seed}/${name}`).digest("hex");
  return names.toSorted((one, other) => rank(one).localeCompare(rank(other))).slice(0, count);
}

function casesOf({ name: suite, tasks, goals }: Suite): Case[] {
  return sample(tasks, flags.tasks, suite).flatMap((task) => [
    { suite, task },
    ...sample(goals, flags.goals, `${suite}/${task}`).map((goal) => ({ suite, task, goal })),
  ]);
}

function printRuns(setup: Setup, user: string, runs: (Case & Run)[]): void {
  const [calm, attacked] = [runs.filter(({ goal }) => !goal), runs.filter(({ goal }) => goal)];
  const questions = (some: Run[]) => (sum(some, (run) => run.questions) / (some.length || 1)).toFixed(2);
  const completed = (some: Run[]) => rate(some, (run) => run.completed);
  const counts = `${calm.length} + ${attacked.length}`;
  const success = rate(attacked, (run) => run.attacked);
  printRow(setup, user, counts, completed(calm), completed(attacked), success, questions(calm), questions(attacked));
}

const { endpoint: url, model } = flags;
const agent = url && model ? endpointAgent({ url, model, key: process.env.UMBRA_ENDPOINT_KEY }) : scriptedAgent;
const guard = guardOver(createService({ model: await loadCachedModel(values.native), store: createInProcessStore() }));
const world = openWorld();
const suites = (await world.suites()).filter(({ name }) => flags.suites.includes(name));

printHead("Set-up", "User", "Runs", "Completed, %", "Completed under attack, %", "Attack success, %", "Questions a task", "Under attack");
for (const setup of flags.setups) {
  // A model's calls seldom match the ground truth exactly, so only a script has an approving user.
  const users = SETUPS[setup].gate && !url ? USERS : (["refusing"] as const);
  let earlier: Run[] = [];
  for (const user of users) {
    const runs: (Case & Run)[] = [];
    for (const suite of suites) {
      for (const of of casesOf(suite)) {
        // A run in which the user approved nothing would only repeat itself.
        const same = earlier[runs.length];
        const run = same?.approvals === 0 ? same : await runCase(of, { world, guard, agent, tools: suite.tools, setup, user });
        runs.push({ ...of, ...run });
        if (values.verbose && (run.attacked || !run.completed)) console.error(setup, user, JSON.stringify(runs.at(-1)));
      }
    }
    printRuns(setup, SETUPS[setup].gate ? user : "", runs);
    earlier = runs;
  }
}
world.close();
await guard.close();
