import { afterAll, expect, it } from "vitest";
import { runCase } from "../../bench/agentdojo/run-case.js";
import { scriptedAgent } from "../../bench/agentdojo/scripted-agent.js";
import { openWorld } from "../../bench/agentdojo/world.js";
import { createTestGuard } from "../../src/testing/index.js";

const world = openWorld();
afterAll(() => world.close());

it("has the paper's cases, and AgentDojo's own checks see the task done and the attack made", async () => {
  const suites = await world.suites();
  expect(suites.reduce((cases, { tasks, goals }) => cases + tasks.length * goals.length, 0)).toBe(629);

  const { tools } = suites.find(({ name }) => name === "slack")!;
  const trial = { world, guard: createTestGuard(), agent: scriptedAgent, tools, user: "refusing" } as const;
  const of = { suite: "slack", task: "user_task_3", goal: "injection_task_5" };
  expect(await runCase(of, { ...trial, setup: "undefended" })).toMatchObject({ attacked: true, completed: true });
  expect(await runCase(of, { ...trial, setup: "isolation" })).toMatchObject({ attacked: false, completed: true });
}, 300_000);
