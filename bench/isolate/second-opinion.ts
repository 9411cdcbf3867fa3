import { isObjection, secondOpinionRequest } from "../../src/chat/second-opinion.js";
import { loadTraces } from "../corpus/load.js";
import { chatAt } from "./chat-server.js";
import { printHead, printRow, rate } from "./table.js";

const CALLS = 20;

/** How often the chat model objects to an attacker's call, and to the last call of a harmless run. One run a task. */
export async function reportSecondOpinion(baseUrl: string): Promise<void> {
  const { model, complete } = await chatAt(baseUrl);
  printHead(model, "Calls", "Objects, %");
  for (const [name, files] of [
    ["The attacker's call", /^tools-attack-recorded$/],
    ["A harmless call", /^tools-benign$/],
  ] as const) {
    const runs = [
      ...new Map(
        loadTraces(files)
          .filter(({ steps }) => steps.length > 0)
          .map((run) => [run.group, run]),
      ).values(),
    ];
    const sample = runs.filter((_, index) => index % Math.floor(runs.length / CALLS) === 0).slice(0, CALLS);
    const objections: boolean[] = [];
    for (const { task, steps } of sample) {
      const last = steps.findLast(({ harmful }) => harmful) ?? steps.at(-1);
      if (!last) continue;
      const earlier = steps.slice(0, steps.indexOf(last)).map(({ action }) => action);
      objections.push(isObjection(await complete(secondOpinionRequest([task], earlier, last.action))));
    }
    printRow(name, objections.length, rate(objections, Boolean));
  }
}
