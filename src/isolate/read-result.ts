import type { Action } from "../contract.js";
import { asFailure, type Extraction, Failure } from "./extraction.js";
import type { Intent } from "./intent/compile-intent.js";
import { type Reading, readSource } from "./read-parts.js";
import { ReaderCalls, ReaderFault } from "./reader-calls.js";
import { mayNeedModel, project } from "./readers/project.js";
import { checkReturn, type Passed, REFUSALS, type Refusal } from "./return-gate.js";
import { excludeQuoted, excludeSourcesOfCall } from "./source/exclude.js";
import type { Source, View } from "./source/source.js";
import { type Fetched, SourceValues } from "./source/source-values.js";
import type { CallNode, ExtractError, Outcome } from "./types.js";

interface Job {
  extraction: Extraction;
  node: CallNode;
  intent: Intent;
  /** The calls that led here, this one last. */
  trace: Action[];
  /** Set when the value is for the agent: puts references in place of its free text. */
  present?(value: unknown, source: Source, fetched: Fetched[]): Promise<unknown>;
}

type Attempt = Passed | ReaderFault;

/** Reads one call's result: by code if it fits, else by readers, until a value passes the return gate. */
export async function readResult(job: Job, obtain: () => Promise<Source>): Promise<Outcome> {
  const { extraction, node } = job;
  try {
    const value = await findValue(job, await obtain());
    extraction.update(node, { state: "ok" });
    return { ok: true, value };
  } catch (error) {
    const failure = asFailure(error);
    if (!(failure instanceof Failure)) throw error;
    extraction.update(node, { state: failure.code, detail: failure.message });
    return { ok: false, error: failure.code };
  }
}

async function findValue(job: Job, source: Source): Promise<unknown> {
  const { extraction, node, trace, present } = job;
  const reader = await extraction.reader();
  const projected = await readByCode(job, source, reader !== undefined);
  if (projected && !projected.refusal) return present ? present(projected.value, source, []) : projected.value;

  if (!reader && projected) throw failureOf(projected.refusal);
  if (!reader) {
    throw new Failure("unavailable", "Code alone can't answer this intent. Call loadChatModel, or give a reader.");
  }
  extraction.update(node, { reader: reader.kind });
  const calls = new ReaderCalls(extraction, node, trace.length - 1, (child, childIntent, obtain) =>
    readResult({ extraction, node: child, intent: childIntent, trace: [...trace, child.action] }, obtain),
  );
  const value = await readWithRestarts({ ...job, reader, calls }, source);
  return present ? present(value, source, calls.fetched) : value;
}

/** `undefined` when copying from the result would not answer the intent. */
async function readByCode(job: Job, source: Source, hasModel: boolean): Promise<Passed | undefined> {
  const { extraction, node, intent } = job;
  for (;;) {
    const projection = copyFrom(source, job);
    if (projection === undefined || (hasModel && mayNeedModel(projection, intent.shape))) return undefined;
    extraction.update(node, { reader: "code", parts: 1 });
    const passed = await check(job, projection, source);
    if (!passed.refusal || !excludeQuoted(source, passed.flagged ?? [])) return passed;
    spendRestart(job, REFUSALS[passed.refusal]);
  }
}

function copyFrom(source: Source, { node, intent: { shape }, present }: Job): unknown {
  if (shape.properties && Object.keys(shape.properties).length === 0) return {};
  if (present && shape.type === "string" && Object.keys(shape).length === 1) return source.text("raw");
  // Nobody reads a reference, so its text stays whole.
  return project(source.value(present ? "raw" : "cleaned"), shape, node.action.tool);
}

async function readWithRestarts(reading: Reading & Job, source: Source): Promise<unknown> {
  const warnings = new Set<Refusal>();
  let cutsShown = 0;
  let refusal: Refusal | undefined;
  for (;;) {
    const attempt = await attemptOn(
      { ...reading, warning: refusal && REFUSALS[refusal] },
      source,
      refusal ? "cleaned" : "raw",
    );
    if (!attempt.refusal) return attempt.value;
    refusal = attempt.refusal;

    if (!(attempt instanceof ReaderFault)) excludeQuoted(source, attempt.flagged ?? []);
    // With no flagged text left to cut, the passage that gave the denied call its values goes.
    else if (attempt.denied && source.cuts === cutsShown) excludeSourcesOfCall(source, attempt.denied, reading.trace);

    // A reader that is shown the same text with the same warning would do the same again.
    const hasNews = source.cuts > cutsShown || (refusal !== "missing" && !warnings.has(refusal));
    const detail = attempt instanceof ReaderFault ? attempt.message : REFUSALS[refusal];
    if (!hasNews) throw failureOf(refusal, detail);
    spendRestart(reading, detail);
    cutsShown = source.cuts;
    warnings.add(refusal);
    reading.calls.replayEarlier();
  }
}

async function attemptOn(reading: Reading & Job, source: Source, view: View): Promise<Attempt> {
  try {
    const answer = await readSource(reading, source, view);
    return await check(reading, answer, source, new SourceValues(source, view, reading.calls.fetched));
  } catch (error) {
    if (error instanceof ReaderFault) return error;
    throw error;
  }
}

function check(
  { extraction, intent, present }: Job,
  answer: unknown,
  source: Source,
  sourceValues?: SourceValues,
): Promise<Passed> {
  const { limits, screen } = extraction;
  const gate = { intent, sourceValues, stringLength: limits.stringLength };
  if (!present) return checkReturn(answer, { ...gate, screen });
  const wholeTexts = sourceValues && source.wholeTexts();
  return checkReturn(answer, { ...gate, isWhole: (text) => wholeTexts?.has(text.trim()) ?? true });
}

function spendRestart({ extraction, node }: Job, detail: string): void {
  if (extraction.left.restarts-- <= 0) throw new Failure("budget", `No restart is left. ${detail}`);
  extraction.update(node, { restarts: node.restarts + 1, detail });
}

function failureOf(refusal: Refusal, detail: string = REFUSALS[refusal]): Failure {
  const code: ExtractError = refusal === "missing" || refusal === "denied" ? refusal : "invalid";
  return new Failure(code, detail);
}
