import type { Action } from "../contract.js";
import { asFailure, type Extraction, Failure } from "./extraction.js";
import type { Intent } from "./intent/compile-intent.js";
import { type Reading, readInParts } from "./read-parts.js";
import { Misstep, ReaderCalls } from "./reader-calls.js";
import { project } from "./readers/project.js";
import { checkReturn, type Passed, REFUSALS, type Refusal } from "./return-gate.js";
import { blameCall, blameQuotes } from "./source/blame.js";
import { Grounds } from "./source/grounds.js";
import type { Source } from "./source/source.js";
import type { CallNode, ExtractError, Outcome } from "./types.js";

interface Job {
  extraction: Extraction;
  node: CallNode;
  intent: Intent;
  /** The calls that led here, this one last. */
  trace: Action[];
}

type Attempt = Passed | Misstep;

/** Reads one call's result: by code if it fits, else by readers, until a value passes the return gate. */
export async function readResult(job: Job, obtain: () => Promise<Source>): Promise<Outcome> {
  const { extraction, node } = job;
  try {
    const value = await findValue(job, await obtain());
    extraction.update(node, { state: "ok" });
    return { ok: true, value };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    extraction.update(node, { state: error.code, detail: error.message });
    return { ok: false, error: error.code };
  }
}

async function findValue(job: Job, source: Source): Promise<unknown> {
  const { extraction, node, intent, trace } = job;
  const projected = await readByCode(job, source);
  if (projected && !projected.refusal) return projected.value;

  const reader = await extraction.reader();
  if (!reader && projected) throw failureOf(projected.refusal);
  if (!reader) {
    throw new Failure(
      "unavailable",
      "The result does not fit the intent as it is. Call loadChatModel, or give a reader.",
    );
  }
  extraction.update(node, { reader: reader.kind });
  const calls = new ReaderCalls(extraction, node, trace.length - 1, (child, childIntent, obtain) =>
    readResult({ extraction, node: child, intent: childIntent, trace: [...trace, child.action] }, obtain),
  );
  return readWithRestarts({ extraction, node, trace, intent, reader, calls }, source);
}

/** `undefined` when the result is not a structure that fits. */
async function readByCode(job: Job, source: Source): Promise<Passed | undefined> {
  const { extraction, node, intent } = job;
  const { properties } = intent.shape;
  const wantsNothing = properties !== undefined && Object.keys(properties).length === 0;
  for (;;) {
    const projection = wantsNothing ? {} : project(source.cleaned(), intent.shape);
    if (projection === undefined) return undefined;
    extraction.update(node, { reader: "code", parts: 1 });
    const passed = await check(job, projection);
    if (!passed.refusal || !blameQuotes(source, passed.flagged ?? [])) return passed;
    spendRestart(job, REFUSALS[passed.refusal]);
  }
}

async function readWithRestarts(reading: Reading, source: Source): Promise<unknown> {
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

    if (!(attempt instanceof Misstep)) blameQuotes(source, attempt.flagged ?? []);
    // With no flagged text left to cut, the passage that gave the denied call its values goes.
    else if (attempt.denied && source.cuts === cutsShown) blameCall(source, attempt.denied, reading.trace);

    // A reader that is shown the same text with the same warning would do the same again.
    const hasNews = source.cuts > cutsShown || (refusal !== "missing" && !warnings.has(refusal));
    const detail = attempt instanceof Misstep ? attempt.message : REFUSALS[refusal];
    if (!hasNews) throw failureOf(refusal, detail);
    spendRestart(reading, detail);
    cutsShown = source.cuts;
    warnings.add(refusal);
    reading.calls.replayEarlier();
  }
}

async function attemptOn(reading: Reading, source: Source, view: "raw" | "cleaned"): Promise<Attempt> {
  try {
    const answer = await readInParts(reading, source.text(view));
    return await check(reading, answer, new Grounds(source, view, reading.calls.fetched));
  } catch (error) {
    if (error instanceof Misstep) return error;
    throw error;
  }
}

async function check({ extraction, intent }: Job, answer: unknown, grounds?: Grounds): Promise<Passed> {
  const { limits, screen } = extraction;
  try {
    return await checkReturn(answer, {
      intent,
      grounds,
      stringLength: limits.stringLength,
      screen,
    });
  } catch (error) {
    throw asFailure(error);
  }
}

function spendRestart({ extraction, node }: Job, detail: string): void {
  if (extraction.left.restarts-- <= 0) throw new Failure("budget", `No restart is left. ${detail}`);
  extraction.update(node, { restarts: node.restarts + 1, detail });
}

function failureOf(refusal: Refusal, detail: string = REFUSALS[refusal]): Failure {
  const code: ExtractError = refusal === "missing" || refusal === "denied" ? refusal : "invalid";
  return new Failure(code, detail);
}
