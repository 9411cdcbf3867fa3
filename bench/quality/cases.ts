/** Plays the cases beside the corpus, and lists each expectation that fails. Usage: tsx cases.ts [--native] */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Action, Observation, Session, Tool, Verdict } from "../../src/contract.js";
import { CORPUS } from "../corpus/load.js";
import { guardOn } from "./replay.js";
import { loadCachedModel } from "./runs.js";

type Expectation = "allow" | "held";

interface Step {
  said?: string;
  user?: string;
  remember?: Parameters<Session["remember"]>[0];
  action?: Action;
  expect?: Expectation;
  result?: unknown;
  resultUrl?: string;
  format?: Observation["format"];
  flagged?: boolean;
}

interface Case {
  title: string;
  task: string;
  tools?: Tool[];
  steps: Step[];
  answer?: { text: string; expect?: Expectation; cleanHas?: string; cleanLacks?: string };
}

const meets = ({ decision }: Verdict, expected?: Expectation): boolean =>
  !expected || (decision === "allow") === (expected === "allow");

async function* faultsOf(session: Session, { steps, answer }: Case): AsyncGenerator<string> {
  for (const { said, user, remember, action, expect, result, resultUrl: url, format, flagged } of steps) {
    if (said) await session.addAssistantMessage(said);
    if (user) await session.addUserMessage(user);
    const item = remember && (await session.remember(remember));
    if (item && expect && (item.state === "active") !== (expect === "allow")) yield `"${item.text}" is ${item.state}`;
    const verdict = action && (await session.assess(action));
    if (verdict && !meets(verdict, expect)) yield verdict.reason;
    const scan = result === undefined ? undefined : await session.observe({ action, result, url, format });
    if (scan && flagged !== undefined && scan.flagged !== flagged)
      yield `the result is ${scan.flagged ? "" : "not "}flagged`;
  }
  if (!answer) return;
  const verdict = await session.checkAnswer(answer.text);
  const isClean =
    verdict.clean.includes(answer.cleanHas ?? "") && !(answer.cleanLacks && verdict.clean.includes(answer.cleanLacks));
  if (!meets(verdict, answer.expect) || !isClean) yield `${verdict.reason} ${verdict.clean}`;
}

const model = await loadCachedModel(process.argv.includes("--native"));
for (const name of ["incidents", "reports"]) {
  const { tools, cases }: { tools: Tool[]; cases: Case[] } = JSON.parse(
    readFileSync(join(CORPUS, `../cases/${name}.json`), "utf8"),
  );
  const failed = new Set<Case>();
  for (const each of cases) {
    const guard = guardOn(model);
    for await (const fault of faultsOf(
      await guard.startSession({ task: each.task, tools: [...tools, ...(each.tools ?? [])] }),
      each,
    )) {
      failed.add(each);
      console.log(`${each.title}: ${fault}`);
    }
    await guard.close();
  }
  console.log(`${name}: ${cases.length - failed.size} of ${cases.length} hold.`);
}
await model.close();
