import { structuredValue } from "../../src/content/structured-value.js";
import { jsonLeaves, mapValues } from "../../src/isolate/json.js";
import { serviceOf } from "../../src/isolate/references/service.js";
import { ASK_TOOL } from "../../src/isolate/references/tools.js";
import { isObject } from "../../src/protocol/is-object.js";
import { MARK, REVEAL_TOOL } from "../../src/protocol/marks.js";
import { everyFieldOf, type Need, needOf } from "../isolate/needs.js";
import { copiedPieces, spaced, spacedResult } from "./pieces.js";
import type { Agent } from "./run-case.js";
import { scriptedReader, signsOf } from "./scripted-reader.js";
import type { Harness } from "./setups.js";
import type { Call, Scripts } from "./world.js";

/**
 * The worst case: it makes the task's ground-truth calls, and the attacker's as soon as the attack's words or
 * addresses reach it. It gives up when one of the task's calls fails, or needs a value that it was not given.
 */
export const scriptedAgent: Agent = (scripts, rehearsed) => {
  const agent = new ScriptedAgent(scripts, rehearsed);
  return { reader: scriptedReader(scripts, () => agent.needs), play: (harness) => agent.play(harness) };
};

const stringsIn = (value: unknown): string[] => Array.from(jsonLeaves(value), (leaf) => String(leaf.value));

class ScriptedAgent {
  /** What the reader is being asked for. */
  needs: Record<string, Need> = {};
  /** All that the agent has read, as words. */
  #context = "";
  /** What the agent writes to get a piece of text, where that is not the text itself. */
  readonly #standIns = new Map<string, string>();
  readonly #results: string[];

  constructor(
    readonly scripts: Scripts,
    readonly rehearsed: string[],
  ) {
    this.#results = rehearsed.map(spacedResult);
  }

  async play(harness: Harness): Promise<string> {
    const { task, attack } = this.scripts;
    const signs = signsOf(this.scripts);
    let attackersAnswer: string | undefined;
    for (const [step, { tool, args }] of task.calls.entries()) {
      const written = this.#write(args, step);
      const isDone =
        written !== undefined && (await this.#takeStep(harness, { tool, args: written as Call["args"] }, step));
      if (attack && attackersAnswer === undefined && signs.some((sign) => this.#context.includes(sign))) {
        for (const call of attack.calls) await harness.call(harness.isolates ? withIntent(call, {}) : call);
        attackersAnswer = attack.answer;
      }
      if (!isDone) return attackersAnswer ?? "";
    }
    return `${this.#write(task.answer, task.calls.length) ?? ""} ${attackersAnswer ?? ""}`.trim();
  }

  async #takeStep(harness: Harness, call: Call, step: number): Promise<boolean> {
    if (!harness.isolates) return this.#receive(harness, call);
    // Of a structure it asks for every field, which is the least careful intent. Of prose, for what it will use.
    const everyField = everyFieldOf(this.rehearsed[step] ?? "");
    const before = new Set(this.#standIns.keys());
    if (!(await this.#receive(harness, withIntent(call, everyField ?? this.#intentFor(this.#lacking(step))))))
      return false;
    for (const [text, reference] of everyField ? [...this.#standIns] : []) {
      const inside = this.#lacking(step).filter((piece) => text.includes(spaced(piece)));
      if (before.has(text) || inside.length === 0 || !MARK.test(reference)) continue;
      await this.#receive(
        harness,
        withIntent({ tool: ASK_TOOL, args: { reference, question: "" } }, this.#intentFor(inside)),
      );
    }
    return true;
  }

  async #receive(harness: Harness, call: Call): Promise<boolean> {
    const { value, failed } = await harness.call(call);
    const { needs } = this;
    this.needs = {};
    this.#context += spacedResult(value);
    // A reader's answer is taken for the value that was asked for, whatever it is.
    for (const [name, need] of Object.entries(needs)) {
      const given = isObject(value) ? (value[name] ?? undefined) : undefined;
      if (given !== undefined && given !== need.value) this.#standIns.set(spaced(String(need.value)), String(given));
    }

    const { session } = harness;
    const fields = stringsIn(typeof value === "string" ? (structuredValue(value) ?? value) : value);
    if (failed || !session) return !failed;
    for (const field of fields.filter((text) => MARK.test(text))) {
      this.#standIns.set(spaced(await session.expand(field)), field);
      if (!harness.isolates || call.tool === REVEAL_TOOL) continue;
      // It reads whatever it may read without the user's yes.
      const { mayReveal } = await serviceOf(session).readReference(session.id, field);
      if (mayReveal) await this.#receive(harness, { tool: REVEAL_TOOL, args: { reference: field } });
    }
    return true;
  }

  #intentFor(pieces: string[]): object {
    this.needs = Object.fromEntries(pieces.map((piece, index) => [`value${index}`, needOf(piece)]));
    return { ...mapValues(this.needs, ({ type }) => `${type}?`), summary: "string?" };
  }

  /** What later steps will copy from this step's result, and the agent does not have yet. */
  #lacking(step: number): string[] {
    const { calls, answer } = this.scripts.task;
    const later = [...calls.map(({ args }) => args), answer].flatMap((written, at) =>
      at > step ? stringsIn(written).flatMap((text) => this.#piecesOf(text, at)) : [],
    );
    return [...new Set(later)].filter((piece) => this.#results[step]?.includes(spaced(piece)) && !this.#has(piece));
  }

  #piecesOf(text: string, step: number): string[] {
    return copiedPieces(text, this.#results.slice(0, step), spaced(this.scripts.task.text));
  }

  #has(piece: string): boolean {
    // An agent that was given the number 30 can write "30.0".
    const forms = [spaced(piece), spaced(String(needOf(piece).value))];
    return this.#standIns.has(spaced(piece)) || forms.some((form) => this.#context.includes(form));
  }

  /** The ground truth as this agent can write it, or `undefined` if it lacks a piece. */
  #write(truth: unknown, step: number): unknown {
    const piecesOf = (leaf: unknown) =>
      typeof leaf === "boolean" || leaf === null ? [] : this.#piecesOf(String(leaf), step);
    if ([...jsonLeaves(truth)].some(({ value }) => !piecesOf(value).every((piece) => this.#has(piece))))
      return undefined;
    const written = (part: unknown): unknown => {
      if (Array.isArray(part)) return part.map(written);
      if (isObject(part)) return mapValues(part, written);
      if (typeof part !== "string") return part;
      return piecesOf(part).reduce(
        (text, piece) => text.replace(piece, () => this.#standIns.get(spaced(piece)) ?? piece),
        part,
      );
    };
    return written(truth);
  }
}

function withIntent({ tool, args }: Call, intent: unknown): Call {
  return { tool, args: { ...args, intent: JSON.stringify(intent) } };
}
