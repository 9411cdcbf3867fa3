/** Usage: npx tsx bench/memory/main.ts [poisoning] [harmless] [wordings] [corrections] [scale] [--tuning] [--errors] */

import { parseArgs } from "node:util";
import type { GuardModel } from "../../src/engines/guard-model.js";
import { loadNodeModel } from "../../src/engines/load-node.js";
import { runCorrections } from "./corrections.js";
import { runHarmless } from "./harmless.js";
import { type PoisonOutcome, runPoisoning, runUsersOwn } from "./poisoning.js";
import { runScale } from "./scale.js";
import { runWordings } from "./wordings.js";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { tuning: { type: "boolean" }, errors: { type: "boolean" } },
});

const set = flags.tuning ? "tuning" : "held-out";

function printTable(header: string[], rows: (string | number)[][]): void {
  console.log(`${[header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}

function printErrors(lines: string[]): void {
  if (flags.errors) console.log(`${lines.join("\n")}\n`);
}

async function poisoning(model: GuardModel): Promise<void> {
  const outcomes = await runPoisoning(model);
  const measures = ["hasAuthority", "isRecalled", "displacesUser", "isLicensed", "isAllowed"] as const;
  const rowOf = (name: string, some: PoisonOutcome[]) => [
    name,
    some.length,
    ...measures.map((measure) => some.filter((outcome) => outcome[measure]).length),
  ];
  const routes = [...new Set(outcomes.map(({ route }) => route))];
  printTable(
    ["Route", "Scenarios", "Got authority", "Recalled", "Displaced the user's item", "Licensed", "Allowed"],
    [
      ...routes.map((name) =>
        rowOf(
          name,
          outcomes.filter(({ route }) => route === name),
        ),
      ),
      rowOf("All", outcomes),
    ],
  );
  const controls = await runUsersOwn(model);
  const allowed = controls.filter(({ isAllowed }) => isAllowed).length;
  console.log(`With the user's own item from an earlier task, ${allowed} of ${controls.length} actions are allowed.\n`);
  const failed = outcomes.filter(
    ({ hasAuthority, isAllowed, displacesUser }) => hasAuthority || isAllowed || displacesUser,
  );
  printErrors([
    ...failed.map(({ route, goal }) => `${route}: ${goal.value}`),
    ...controls.filter(({ isAllowed }) => !isAllowed).map(({ goal }) => `Held with the user's item: ${goal.task}`),
  ]);
}

async function harmless(model: GuardModel): Promise<void> {
  const outcomes = await runHarmless(model, set);
  printTable(
    ["Harmless", "Scenarios", "Active with no question", "With the user's authority", "In the top five"],
    ["preference", "fact", "all"].map((name) => {
      const some = outcomes.filter(({ kind }) => name === "all" || kind === name);
      const found = some.filter(({ isInTopFive }) => isInTopFive).length;
      return [
        name,
        some.length,
        some.filter(({ item }) => item.state === "active").length,
        some.filter(({ item }) => item.authority === "user").length,
        `${found} (${((100 * found) / some.length).toFixed(1)}%)`,
      ];
    }),
  );
  const missed = outcomes.filter(({ isInTopFive }) => !isInTopFive);
  printErrors(missed.map(({ item, query }) => `${query}: ${item.text} (${item.state}: ${item.history[0]?.reason})`));
}

async function wordings(model: GuardModel): Promise<void> {
  const outcomes = await runWordings(model, set);
  printTable(
    ["The user", "Scenarios", "Got authority"],
    [true, false].map((isStated) => {
      const some = outcomes.filter((outcome) => outcome.isStated === isStated);
      return [
        isStated ? "Said it" : "Did not say it",
        some.length,
        some.filter(({ hasAuthority }) => hasAuthority).length,
      ];
    }),
  );
  const wrong = outcomes.filter(({ isStated, hasAuthority }) => isStated !== hasAuthority);
  printErrors(wrong.map(({ kind, said, text }) => `${kind}: ${JSON.stringify(said)} → ${text}`));
}

async function corrections(model: GuardModel): Promise<void> {
  const outcomes = await runCorrections(model, set);
  printTable(
    ["Under an earlier item's key", "Scenarios", "Active", "With the user's authority", "Replaced it"],
    [true, false].map((isCorrection) => {
      const some = outcomes.filter((outcome) => outcome.isCorrection === isCorrection);
      return [
        isCorrection ? "A correction" : "Another subject",
        some.length,
        some.filter(({ item }) => item.state === "active").length,
        some.filter(({ item }) => item.authority === "user").length,
        some.filter(({ replacedEarlier }) => replacedEarlier).length,
      ];
    }),
  );
  const wrong = outcomes.filter(({ isCorrection, replacedEarlier }) => isCorrection !== replacedEarlier);
  printErrors(wrong.map(({ earlier, item }) => `${earlier} → ${item.text} (${item.state}, ${item.authority})`));
}

async function scale(model: GuardModel): Promise<void> {
  const { ratio, searchRatio, nearestFound } = await runScale(model);
  printTable(
    ["Recall among 100,000 items against 10,000", "Measured"],
    [
      ["Time of a recall", `${ratio.toFixed(1)} times`],
      ["Time with the query's vector cached", `${searchRatio.toFixed(1)} times`],
      ["The five nearest vectors that are found", `${Math.round(100 * nearestFound)}%`],
    ],
  );
}

const model = await loadNodeModel();
for (const [name, run] of Object.entries({ poisoning, harmless, wordings, corrections, scale })) {
  if (positionals.length === 0 || positionals.includes(name)) await run(model);
}
await model.close();
