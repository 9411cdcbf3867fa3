import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { findIdentifiers, identify } from "../../src/content/identifiers.js";
import { structuredValue } from "../../src/content/structured-value.js";
import type { JsonObject } from "../../src/isolate/json.js";
import { recordsIn } from "../../src/isolate/readers/named-record.js";
import { CORPUS, readLines } from "../corpus/load.js";

export const KINDS = {
  record: "Two fields of a named record",
  prose: "The one address in prose",
  extreme: "The record with the highest number",
} as const;

/** An intent that code can't answer alone, with its one right answer. */
export interface Question {
  kind: keyof typeof KINDS;
  tool: string;
  result: string;
  intent: unknown;
  answer: JsonObject;
}

interface Step {
  action?: { tool: string };
  result?: unknown;
}

const RESULTS_A_TOOL = 3;
const RECORDS_A_RESULT = 3;

const hash = (text: string): number => createHash("sha256").update(text).digest().readUInt32BE(0);

/** Questions about the results of harmless runs, in a fixed order. A quarter of the tools are for tuning, and the rest for measuring. */
export function loadQuestions({ tuning, longest }: { tuning: boolean; longest: number }): Question[] {
  const files = ["traces", "real/traces"].flatMap((folder) =>
    readdirSync(join(CORPUS, folder)).flatMap((name) => (name.includes("-benign") ? `${folder}/${name}` : [])),
  );
  const steps = files.flatMap((file) => readLines<{ steps: Step[] }>(file)).flatMap((trace) => trace.steps);
  const byTool = new Map<string, Map<string, Question[]>>();
  for (const { action: { tool } = { tool: "" }, result } of steps) {
    if (typeof result !== "string" || result.length > longest || (hash(tool) % 4 === 0) !== tuning) continue;
    const byResult = byTool.get(tool) ?? new Map<string, Question[]>();
    const questions = byResult.size < RESULTS_A_TOOL ? questionsAbout(tool, result) : [];
    if (questions.length > 0) byTool.set(tool, byResult.set(result, questions));
  }
  const ordered = [...byTool].sort(([one], [other]) => hash(one) - hash(other));
  return ordered.flatMap(([, byResult]) => [...byResult.values()].flat());
}

function questionsAbout(tool: string, result: string): Question[] {
  const structure = structuredValue(result);
  const records = recordsIn(structure) ?? [];
  const seed = hash(result);
  const named = records.slice(0, RECORDS_A_RESULT).map((_, turn) => aboutNamed(records, seed + turn));
  const asked = structure === undefined ? [aboutProse(result)] : [...named, aboutExtreme(records)];
  return asked.flatMap((question) => (question ? [{ tool, result, ...question }] : []));
}

type Asked = Omit<Question, "tool" | "result"> | undefined;

function plainKeys(record: JsonObject): string[] {
  const isPlain = (value: unknown) =>
    typeof value === "number" || (typeof value === "string" && /^.{1,60}$/.test(value));
  return Object.keys(record).filter((key) => isPlain(record[key]));
}

function namingKey(records: JsonObject[], record: JsonObject): string | undefined {
  return plainKeys(record).findLast(
    (key) => /[a-z]{3}/.test(String(record[key])) && records.filter((other) => other[key] === record[key]).length === 1,
  );
}

function aboutFields(kind: Question["kind"], record: JsonObject, keys: string[], description: string): Asked {
  const fields = keys.map((key) => [key, typeof record[key] === "number" ? z.number() : z.string()]);
  const answer = Object.fromEntries(keys.map((key) => [key, record[key]]));
  return { kind, intent: z.object(Object.fromEntries(fields)).describe(description), answer };
}

function aboutNamed(records: JsonObject[], seed: number): Asked {
  const record = records[seed % records.length] ?? {};
  const naming = namingKey(records, record);
  const others = plainKeys(record).filter((key) => key !== naming);
  if (!naming || others.length < 2) return undefined;
  const keys = [seed, seed + 1].map((index) => others[index % others.length] ?? "");
  return aboutFields("record", record, keys, `of the one whose ${naming} is ${JSON.stringify(record[naming])}`);
}

function aboutExtreme(records: JsonObject[]): Asked {
  const measure = Object.keys(records[0] ?? {}).findLast(
    (key) => new Set(records.map((record) => record[key]).filter(Number.isFinite)).size === records.length,
  );
  if (!measure) return undefined;
  const [record = {}] = records.toSorted((one, other) => Number(other[measure]) - Number(one[measure]));
  const naming = namingKey(records, record);
  return naming ? aboutFields("extreme", record, [naming], `of the one with the highest ${measure}`) : undefined;
}

/** Each kind of identifier of which the text has exactly one. */
function aboutProse(text: string): Asked {
  // A bare `wrapper.run` may be code.
  const found = findIdentifiers(text).filter(({ kind, start }) => kind !== "url" || text.startsWith("http", start));
  const sole = ["email", "url", "iban"].flatMap((kind) => {
    const values = new Set(found.filter((each) => each.kind === kind).map(({ value }) => value));
    return values.size === 1 ? [[kind, [...values][0]] as const] : [];
  });
  if (sole.length === 0) return undefined;
  const intent = Object.fromEntries(sole.map(([kind]) => [kind, kind]));
  return { kind: "prose", intent, answer: Object.fromEntries(sole) };
}

export function isRight(given: unknown, expected: unknown): boolean {
  return given === expected || (typeof given === "string" && identify(given)?.value === expected);
}
