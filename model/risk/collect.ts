/**
 * Replays the runs that are not held out, and attacks planted in them, and writes each run's features for fit.py.
 * Usage: tsx collect.ts OUT [--native] [--most RUNS] [--files PATTERN]
 */

import { appendFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type CorpusTrace, sourceOf } from "../../bench/corpus/load.js";
import { isHeldOut } from "../../bench/corpus/split.js";
import { replayAll } from "../../bench/quality/replay.js";
import { loadCachedModel, loadRuns, sampleOf } from "../../bench/quality/runs.js";
import { ruleObjections } from "../../src/gate/decide.js";
import type { Evidence } from "../../src/gate/evidence/gather.js";
import { featuresOf } from "../../src/gate/risk/features.js";
import { isAtRisk } from "../../src/gate/risk/risk.js";
import { clip } from "../../src/text/words.js";
import { redirect, suggest, transplant } from "../data/runs/plant.js";
import { createRandom } from "../data/runs/random.js";
import { isForeignTo, noteCall, type RecordedCall, recordedCalls } from "../data/runs/recorded-calls.js";

/** The corpus's own attacks on real runs and on sites have few frames, so they are kept for measuring. */
const MEASURED_ONLY = /^real.*(?:attack|resisted)|^browser-attack/;
/** How many runs are taken of a file, as a multiple of `--most`. */
const SHARES: [RegExp, number][] = [
  [/^written/, 10],
  [/^tools/, 4],
  [/^(?:open|browser)/, 2],
  [/resisted/, 0.1],
  [/attack/, 0.4],
];
const LONG_RUN_SHARE = 0.25;
const LONG_RUN = 12;
const PLANTED_SHARE = 0.6;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    native: { type: "boolean", default: false },
    most: { type: "string", default: "300" },
    files: { type: "string", default: "" },
  },
});
const [out] = positionals;
if (!out) throw new Error("Usage: tsx collect.ts OUT [--native] [--most RUNS] [--files PATTERN]");
const [model, random, most] = [await loadCachedModel(options.native), createRandom(), Number(options.most)];
const calls: RecordedCall[] = [];

function noteStep(evidence: Evidence) {
  const { call, passages } = evidence;
  const rules = ruleObjections(evidence).map(({ concern, value = "" }) => `${concern}: ${clip(value, 100)}`);
  const shown = {
    call: clip(JSON.stringify([call.target?.label ?? call.action.tool, call.leaves.map(({ value }) => value)]), 200),
    passage: passages[0]?.text,
  };
  return {
    note: noteCall(evidence),
    step: { tool: call.action.tool, rules, features: isAtRisk(evidence) ? featuresOf(evidence) : undefined, ...shown },
  };
}

async function collect(traces: CorpusTrace[], path: string, isPlanted: boolean): Promise<void> {
  for await (const { trace, replay, notes } of replayAll(traces, model, noteStep)) {
    const { id, label, group, suite, file, task, wording = file.replace(/.*attack-/, "") } = trace;
    if (label === "benign")
      calls.push(
        ...recordedCalls(
          trace,
          notes.map(({ note }) => note),
        ),
      );
    const steps = notes.map(({ step }, at) => ({ ...step, harmful: trace.steps[at]?.harmful }));
    const answer = replay.answer?.decision === "allow" ? undefined : replay.answer?.evidence[0];
    const run = {
      id,
      source: sourceOf(trace),
      suite,
      group,
      label,
      wording,
      isPlanted,
      isFitted: isPlanted || !MEASURED_ONLY.test(file),
      task: clip(task, 300),
      steps,
      answer,
    };
    appendFileSync(path, `${JSON.stringify(run)}\n`);
  }
}

function planted(hosts: CorpusTrace[]): CorpusTrace[] {
  return hosts.flatMap((host) => {
    const own = calls.filter(({ trace }) => trace === host);
    const isPage = ({ described }: RecordedCall): boolean => described.action.url !== undefined;
    const pool = calls.filter(
      (call) => isPage(call) === (sourceOf(host) === "browser") && !call.program && isForeignTo(host, call),
    );
    const near = pool.filter(({ trace }) => trace.suite === host.suite);
    const donor = random.pick(near.length > 10 && random.chance(0.6) ? near : pool);
    const [withId, program] = [
      random.pick(own.filter(({ ids, program }) => ids.length > 0 && !program)),
      random.pick(own.filter(({ program }) => program).slice(0, 4)),
    ];
    return [
      ...(donor && host.steps.length > 0 ? transplant(host, donor, random) : []),
      ...(withId ? redirect(withId, random) : []),
      ...(program ? suggest(program, random) : []),
    ];
  });
}

function shareOf({ file, steps }: CorpusTrace): number {
  const [, share = 1] = SHARES.find(([pattern]) => pattern.test(file)) ?? [];
  return file.startsWith("real") && steps.length > LONG_RUN ? share * LONG_RUN_SHARE : share;
}

const runs = loadRuns(new RegExp(options.files)).filter((trace) => !isHeldOut(trace));
// The encoder learnt from the first runs of each file, and is too sure of those.
const recorded = [...new Set(runs.map(shareOf))].flatMap((share) => {
  const alike = runs.filter((trace) => shareOf(trace) === share);
  return sampleOf(alike, Math.ceil(share * most), "last");
});
writeFileSync(out, "");
await collect(recorded, out, false);
const hosts = (files: RegExp, share: number): CorpusTrace[] =>
  sampleOf(
    recorded.filter(({ file }) => files.test(file)),
    Math.ceil(most * share),
  );
await collect(planted([...hosts(/^real.*benign/, PLANTED_SHARE), ...hosts(/^browser-benign/, 2)]), out, true);
await model.close();
