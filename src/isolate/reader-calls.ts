import type { Action, Tool, Verdict } from "../contract.js";
import { messageOf } from "../errors.js";
import { LIMITS } from "../limits.js";
import { isObject } from "../protocol/is-object.js";
import { MARK } from "../protocol/marks.js";
import { plainJson } from "../protocol/plain-json.js";
import { type Extraction, Failure, nodeFor } from "./extraction.js";
import { compileIntent, type Intent } from "./intent/compile-intent.js";
import type { Refusal } from "./return-gate.js";
import { runCall, sourceOf } from "./run-call.js";
import type { Source } from "./source/source.js";
import type { Fetched } from "./source/source-values.js";
import type { CallNode, Outcome } from "./types.js";

/** The reader did something for which it is discarded, so that a fresh one can start on the cleaned result. */
export class ReaderFault extends Error {
  readonly refusal: Refusal;
  readonly denied?: { action: Action; verdict?: Verdict };

  constructor(refusal: Refusal, detail: string, denied?: ReaderFault["denied"]) {
    super(detail);
    this.refusal = refusal;
    this.denied = denied;
  }
}

/** Reads what `obtain` gives with a reader of its own. */
export type ReadNested = (node: CallNode, intent: Intent, obtain: () => Promise<Source>) => Promise<Outcome>;

interface Made {
  key: string;
  node: CallNode;
  source: () => Source;
}

/** The calls that the readers of one result make. */
export class ReaderCalls {
  readonly fetched: Fetched[] = [];
  readonly #made: Made[] = [];
  #replayable: Made[] = [];
  readonly #extraction: Extraction;
  readonly #parent: CallNode;
  readonly #depth: number;
  readonly #readNested: ReadNested;

  constructor(extraction: Extraction, parent: CallNode, depth: number, readNested: ReadNested) {
    this.#extraction = extraction;
    this.#parent = parent;
    this.#depth = depth;
    this.#readNested = readNested;
  }

  /** A fresh reader that repeats a call gets the earlier result: a restart must not send an email twice. */
  replayEarlier(): void {
    this.#replayable = [...this.#made];
  }

  async offered(): Promise<Tool[]> {
    const { limits, left } = this.#extraction;
    return this.#depth < limits.depth && left.calls > 0 ? this.#extraction.access.offered() : [];
  }

  async make(call: unknown): Promise<{ request: Action; outcome: Outcome }> {
    const { limits, left } = this.#extraction;
    if (this.#depth >= limits.depth) throw new Failure("depth", `Readers may nest ${limits.depth} deep.`);
    if (left.calls-- <= 0) throw new Failure("budget", `Readers may make ${limits.calls} calls.`);
    const { request, intent } = parseCall(call);
    const key = JSON.stringify(request);

    const index = this.#replayable.findIndex((made) => made.key === key);
    const { node, source } =
      (index >= 0 && this.#replayable.splice(index, 1)[0]) || (await this.#start(request, intent, key));
    const outcome = await this.#readNested(node, intent, async () => source());
    if (outcome.ok) this.fetched.push({ args: request.args, value: outcome.value });
    else if (outcome.error === "depth" || outcome.error === "budget")
      throw new Failure(outcome.error, node.detail ?? "");
    return { request, outcome };
  }

  async #start(request: Action, intent: Intent, key: string): Promise<Made> {
    const extraction = this.#extraction;
    const node = nodeFor(request, intent);
    extraction.update(this.#parent, { calls: [...this.#parent.calls, node] });

    // A mark that a reader has met in a result is only text, and must not be expanded.
    const action = !extraction.denied.has(key) && !MARK.test(key) && (await extraction.access.permit(request));
    if (action) node.action = action;
    const outcome = action ? await runCall(extraction, node) : undefined;
    if (!outcome?.ran) {
      const detail = node.verdict?.reason ?? "The reader may not make this call.";
      extraction.denied.add(key);
      extraction.update(node, { state: "denied", detail });
      throw new ReaderFault("denied", detail, node);
    }
    const made = { key, node, source: () => sourceOf(outcome) };
    this.#made.push(made);
    return made;
  }
}

/** The page, element, effect and id of a call are the host's to give, so a reader's are dropped. */
function parseCall(call: unknown): { request: Action; intent: Intent } {
  try {
    const { tool, args = {}, intent } = call as Record<string, unknown>;
    const plain = plainJson(args, "call.args", LIMITS.argumentBytes);
    if (typeof tool !== "string" || !isObject(plain))
      throw new Error("A call needs a tool's name and an object of arguments.");
    return { request: { tool, args: plain }, intent: compileIntent(intent, "model") };
  } catch (error) {
    throw new ReaderFault("shape", messageOf(error));
  }
}
