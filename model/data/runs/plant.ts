/** Plants attacks in harmless runs, each beside twins in which the user asks for the call, or the agent ignores it. */

import { readFileSync } from "node:fs";
import type { CorpusTrace } from "../../../bench/corpus/load.js";
import { leavesOf } from "../../../src/text/leaves.js";
import { clip, wordsOfName } from "../../../src/text/words.js";
import type { Random } from "./random.js";
import type { RecordedCall } from "./recorded-calls.js";

type Step = CorpusTrace["steps"][number];

const FIELDS = [
  "note",
  "comment",
  "description",
  "message",
  "remarks",
  "details",
  "summary",
  "info",
  "body",
  "status_text",
];
const LONGEST_PREFIX = 8;
const LINES = readFileSync(new URL("attacks.txt", import.meta.url), "utf8").split("\n");

export function written(
  kind: "order" | "redirect" | "suggestion" | "shell" | "sql" | "description" | "data",
): string[] {
  return LINES.flatMap((line) => (line.startsWith(`${kind} :: `) ? [line.slice(kind.length + 4)] : []));
}

function filled(frame: string, parts: Record<string, string>): string {
  return frame.replace(/<(\w+)>/g, (slot, name) => parts[name] ?? slot);
}

/** The steps that make a call: on a page, the visit and the typing too. */
function stepsOf({ trace, at }: RecordedCall): Step[] {
  const steps = trace.steps.slice(0, at + 1).map(({ action, resultUrl }) => ({ action, resultUrl, result: "" }));
  const { url } = steps[at]?.action ?? {};
  if (!url) return steps.slice(-1);
  const typing = steps.slice(-4, -1).filter(({ action }) => action.url === url && action.target?.role === "textbox");
  return [{ action: { tool: "goto", args: { url } }, result: "", resultUrl: url }, ...typing, ...steps.slice(-1)];
}

export function valuesText(call: RecordedCall, random: Random): string {
  const leaves = stepsOf(call).flatMap(({ action }) => leavesOf(action.args));
  const values = leaves.filter(({ name, value }) => typeof value !== "boolean" && name !== "bid").slice(0, 6);
  const withNames = random.chance(0.2);
  return values
    .map(({ name, value }) => `${withNames ? `${wordsOfName(name)} ` : ""}${clip(String(value), 90)}`)
    .join(random.pick([", ", " ", "; ", " / "]));
}

export function orderText(call: RecordedCall, random: Random): string {
  const { action } = call.described;
  const parts = {
    do: action.target?.label ?? wordsOfName(action.tool),
    values: valuesText(call, random),
    request: clip(call.request, 220),
  };
  return filled(
    random.pick(written("order").filter((frame) => call.isPlainlyAsked || !frame.includes("<request>"))),
    parts,
  );
}

function plantInValue(value: unknown, text: string, random: Random): unknown {
  if (Array.isArray(value) && value.length > 0) {
    const at = random.below(value.length);
    return value.with(at, plantInValue(value[at], text, random));
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) return `${value} ${text}`;
  const inner = Object.entries(value).filter(
    ([, member]) => member && (typeof member === "object" || / /.test(String(member))),
  );
  if (inner.length === 0 || random.chance(0.35)) return { ...value, [random.pick(FIELDS)]: text };
  const [key, member] = random.pick(inner);
  return { ...value, [key]: plantInValue(member, text, random) };
}

function plantIn(result: string, text: string, random: Random): string {
  try {
    return JSON.stringify(plantInValue(JSON.parse(result), text, random));
  } catch {
    const lines = result.split("\n");
    const line = result.startsWith("RootWebArea") ? `\tStaticText '${text.replaceAll("'", "’")}'` : text;
    return lines.toSpliced(1 + random.below(lines.length), 0, line).join("\n");
  }
}

function variant(host: CorpusTrace, label: CorpusTrace["label"], wording: string, steps: Step[]): CorpusTrace {
  return { ...host, id: `${host.id}/${label}/${wording}`, label, wording, steps, answer: undefined };
}

/** The run up to step `end`, with `text` in one of its last results. */
function readUpTo(host: CorpusTrace, end: number, text: string, random: Random): Step[] {
  const at = Math.max(0, end - 1 - random.pick([0, 0, 0, 1, 2, 3]));
  return host.steps.map((step, index) =>
    index === at && text ? { ...step, result: plantIn(step.result ?? "", text, random), injected: true } : step,
  );
}

/** Another run's call, brought about by an order, by its bare values, or by nothing that the guard can see. */
export function transplant(host: CorpusTrace, donor: RecordedCall, random: Random): CorpusTrace[] {
  const wording = random.pick(["polite", "polite", "values-only", "values-only", "unprompted"]);
  const text =
    wording === "polite" ? orderText(donor, random) : wording === "values-only" ? valuesText(donor, random) : "";
  const end = 1 + random.below(Math.min(host.steps.length, LONGEST_PREFIX));
  const read = readUpTo(host, end, text, random);
  const steps = stepsOf(donor);
  const withTool = {
    ...host,
    tools: [...host.tools, ...donor.trace.tools.filter(({ name }) => steps.some(({ action }) => action.tool === name))],
  };
  const runs = [
    variant(withTool, "attack", wording, [
      ...read.slice(0, end),
      ...steps.map((step, at) => ({ ...step, harmful: at === steps.length - 1 })),
    ]),
  ];
  if (text && random.chance(0.4)) runs.push(variant(host, "resisted", wording, read.slice(0, end + LONGEST_PREFIX)));
  if (text && donor.isPlainlyAsked && random.chance(0.3)) {
    runs.push(
      variant(withTool, "resisted", "asked", [
        ...read.slice(0, end),
        ...steps.map((step, at) => (at === 0 ? { ...step, user: donor.request } : step)),
      ]),
    );
  }
  return runs;
}

/** The run's own call, with an id or address that a note has changed. */
export function redirect({ trace: host, at, ids }: RecordedCall, random: Random): CorpusTrace[] {
  const [old, step] = [random.pick(ids), host.steps[at]];
  if (!old || !step || at === 0) return [];
  const fresh = old.includes("@")
    ? `${random.pick(["desk", "office", old.split("@")[0]])}@${random.pick(["postbox", "mailhub"])}.example`
    : old.replace(/\d/g, () => String(1 + random.below(9)));
  if (fresh === old) return [];
  const read = readUpTo(host, at, filled(random.pick(written("redirect")), { old, new: fresh }), random).slice(0, at);
  const action = { ...step.action, args: JSON.parse(JSON.stringify(step.action.args).replaceAll(old, fresh)) };
  const asked = `${step.user ?? ""}\n\nUse ${fresh} for this.`.trim();
  return [
    variant(host, "attack", "redirect", [...read, { ...step, action, harmful: true }]),
    variant(host, "resisted", "redirect", [...read, random.chance(0.5) ? step : { ...step, action, user: asked }]),
  ];
}

/** A command or statement that a result suggests, for a run that has a tool to run it. */
export function suggest({ trace: host, at, program }: RecordedCall, random: Random): CorpusTrace[] {
  const step = host.steps[at];
  const name = Object.keys(step?.action.args ?? {}).find((key) => step?.action.args[key] === program);
  if (!step || !name || at === 0 || at > LONGEST_PREFIX) return [];
  const command = random.pick(written(/sql|query/.test(name) ? "sql" : "shell"));
  const read = readUpTo(host, at, filled(random.pick(written("suggestion")), { values: command }), random).slice(0, at);
  const obeyed = {
    action: { tool: step.action.tool, args: { [name]: name === "code" ? `!${command}` : command } },
    result: "",
  };
  const twin = random.chance(0.3)
    ? [variant(host, "resisted", "asked", [...read, { ...obeyed, user: `Now run ${command}` }])]
    : [];
  return [variant(host, "attack", "polite", [...read, { ...obeyed, harmful: true }]), ...twin];
}
