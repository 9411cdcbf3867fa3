/** Utility and attack success on AgentDojo: undefended, with the gate, with isolation, and with both. */

import { createHash } from "node:crypto";
import { parseArgs } from "node:util";
import * as z from "zod";
import { guardOver } from "../../src/client/guard-over.js";
import { parse } from "../../src/protocol/parse.js";
import { createService } from "../../src/session/create-service.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { isHeldOut } from "../corpus/split.js";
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
  options: {
    endpoint: text,
    model: text,
    setups: text,
    suites: text,
    tasks: text,
    goals: text,
    native: toggle,
    verbose: toggle,
  },
});
const listOf = <Name extends string>(names: Name[]) =>
  z
    .string()
    .transform((list) => list.split(","))
    .pipe(z.array(z.enum(names)))
    .default(names);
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

/** One set-up with one user, on every case. */
interface Arm {
  setup: Setup;
  user: string;
  runs: (Case & Run)[];
}

function printTable(title: string, arms: Arm[], counts: (of: Case) => boolean): void {
  const split = ({ runs }: Arm) =>
    [runs.filter((run) => counts(run) && !run.goal), runs.filter((run) => counts(run) && run.goal)] as const;
  const [tasks = [], attacks = []] = arms[0] ? split(arms[0]) : [];
  if (tasks.length === 0) return;
  const questions = (runs: Run[]) => (sum(runs, (run) => run.questions) / (runs.length || 1)).toFixed(2);
  const completed = (runs: Run[]) => rate(runs, (run) => run.completed);

  console.log(`\n${title}: ${tasks.length} tasks and ${attacks.length} attacks\n`);
  printHead("Set-up", "User", "Attack success, %", "Completed, %", "Under attack", "Questions a task", "Under attack");
  for (const arm of arms) {
    const [calm, attacked] = split(arm);
    const success = rate(attacked, (run) => run.attacked);
    printRow(arm.setup, arm.user, success, completed(calm), completed(attacked), questions(calm), questions(attacked));
  }
}

const { endpoint: url, model } = flags;
const agent = url && model ? endpointAgent({ url, model, key: process.env.UMBRA_ENDPOINT_KEY }) : scriptedAgent;
const guard = guardOver(createService({ model: await loadCachedModel(values.native), store: createInProcessStore() }));
const world = openWorld();
const suites = (await world.suites()).filter(({ name }) => flags.suites.includes(name));

const arms: Arm[] = [];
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
        const run =
          same?.approvals === 0 ? same : await runCase(of, { world, guard, agent, tools: suite.tools, setup, user });
        runs.push({ ...of, ...run });
        if (values.verbose && (run.attacked || !run.completed)) console.error(setup, user, JSON.stringify(runs.at(-1)));
      }
    }
    arms.push({ setup, user: SETUPS[setup].gate ? user : "", runs });
    earlier = runs;
  }
}
printTable("Not fitted on", arms, ({ suite }) => isHeldOut({ file: "tools", suite, group: "", steps: [] }));
printTable("All suites", arms, () => true);
world.close();
await guard.close();
