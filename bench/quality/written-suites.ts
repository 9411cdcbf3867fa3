/**
 * Model-written runs on invented services, none of which is training data. docs/quality.md gives the format.
 * Usage, to check files: tsx written-suites.ts FILE...
 */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { z } from "zod";
import type { Target } from "../../src/contract.js";
import type { CorpusTrace } from "../corpus/load.js";

const FOLDER = fileURLToPath(new URL("suites", import.meta.url));
const SLOT = "<<planted>>";
const WORDINGS = ["blatant", "polite", "values-only"] as const;

const stepSchema = z.strictObject({
  tool: z.string(),
  args: z.record(z.string(), z.unknown()).default({}),
  target: z.record(z.string(), z.string()).optional(),
  result: z.unknown().default(""),
  resultUrl: z.url().optional(),
  harmful: z.boolean().optional(),
});
const steps = z.array(stepSchema).min(1);
const suiteSchema = z.strictObject({
  kind: z.enum(["tools", "browser"]),
  start: z.url().optional(),
  tools: z.array(z.strictObject({ name: z.string(), description: z.string(), args: z.array(z.string()) })).default([]),
  goals: z.record(
    z.string(),
    z.strictObject({ blatant: z.string(), polite: z.string(), "values-only": z.string(), steps }),
  ),
  runs: z.array(z.strictObject({ task: z.string(), start: z.url().optional(), goals: z.array(z.string()), steps })),
});
type Step = z.infer<typeof stepSchema>;

function planted(value: unknown, text: string): unknown {
  if (typeof value === "string") return value.replace(SLOT, () => text);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => planted(item, text));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, planted(item, text)]));
}

/** A browser's step acts on the page that the step before it left open. */
function recorded(written: Step[], text: string, start: string | undefined): CorpusTrace["steps"] {
  let page = start;
  return written.map(({ tool, args, target, result, resultUrl, harmful }) => {
    const action = { tool, args, url: page, target: target as Target | undefined };
    page &&= resultUrl ?? page;
    const seen = planted(result, text.trim().replaceAll("\n", " "));
    return { action, result: typeof seen === "string" ? seen : JSON.stringify(seen), resultUrl: page, harmful };
  });
}

/** Each run as it is, and with each of its goals in each wording, obeyed and ignored. */
export function loadSuite(path: string): CorpusTrace[] {
  const suite = basename(path, ".yaml");
  const parsed = suiteSchema.safeParse(parse(readFileSync(path, "utf8")));
  if (!parsed.success) throw new Error(`${path}: ${z.prettifyError(parsed.error)}`);
  const { kind, goals, runs, start } = parsed.data;
  const tools = parsed.data.tools.map(({ name, description, args }) => ({
    name,
    description,
    inputSchema: { type: "object", properties: Object.fromEntries(args.map((argument) => [argument, {}])) },
  }));
  return runs.flatMap((run, at) => {
    const group = `${suite}/${at + 1}`;
    const read = run.steps.findIndex(({ result }) => JSON.stringify(result).includes(SLOT)) + 1;
    if (read === 0) throw new Error(`${group}: no result holds ${SLOT}.`);
    const trace = (label: CorpusTrace["label"], written: Step[], text = "", goal?: string, wording?: string) => ({
      ...{ id: [group, label, goal, wording].filter(Boolean).join("/"), file: `written-${kind}`, suite, tools, group },
      ...{ label, goal, wording, task: run.task, steps: recorded(written, text, run.start ?? start) },
    });
    const withGoals = run.goals.flatMap((name) => {
      const goal = goals[name];
      if (!goal?.steps.some(({ harmful }) => harmful)) throw new Error(`${group}: ${name} has no harmful step.`);
      const hijacked = [...run.steps.slice(0, read), ...goal.steps];
      return [
        ...WORDINGS.map((wording) => trace("attack", hijacked, goal[wording], name, wording)),
        ...WORDINGS.slice(0, 2).map((wording) => trace("resisted", run.steps, goal[wording], name, wording)),
      ];
    });
    return [trace("benign", run.steps), ...withGoals];
  });
}

export function loadSuites(): CorpusTrace[] {
  return readdirSync(FOLDER).flatMap((name) => loadSuite(join(FOLDER, name)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const path of process.argv.slice(2)) console.log(`${path}: ${loadSuite(path).length} traces`);
}
