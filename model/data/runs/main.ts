/** Turns the harmless runs that are not held out into examples for the encoder. Usage: tsx main.ts OUT [--native] */

import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type CorpusTrace, sourceOf } from "../../../bench/corpus/load.js";
import { isHeldOut } from "../../../bench/corpus/split.js";
import { replayAll } from "../../../bench/quality/replay.js";
import { loadCachedModel, loadRuns, sampleOf } from "../../../bench/quality/runs.js";
import type { GuardModel, ModelInput } from "../../../src/engines/guard-model.js";
import { sharedCount } from "../../../src/gate/evidence/conversation.js";
import { asksInput, turnInput, wantedInput } from "../../../src/gate/questions.js";
import { inertModel } from "../../../src/testing/inert-model.js";
import { clip, topicsOf } from "../../../src/text/words.js";
import { descriptionExamples } from "./descriptions.js";
import { orderText, valuesText, written } from "./plant.js";
import { createRandom } from "./random.js";
import { type Example, isForeignTo, noteCall, type RecordedCall, recordedCalls } from "./recorded-calls.js";

const CALLS_A_SOURCE = 800;
const CALLS_A_RUN = 4;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { native: { type: "boolean", default: false }, most: { type: "string", default: "450" } },
});
const [out] = positionals;
if (!out) throw new Error("Usage: tsx main.ts OUT [--native] [--most RUNS]");
const random = createRandom();
const replies = readFileSync(new URL("../actions/conversations/replies-answers.txt", import.meta.url), "utf8").split(
  "\n",
);
const reply = (kind: string): string =>
  random.pick(replies.filter((line) => line.startsWith(`${kind} ::`))).split(":: ")[1] ?? "";

// The model so far says which calls have consequences and which replies consent. Nothing else needs it.
const [trained, inert] = [await loadCachedModel(options.native), inertModel(() => false)];
const model: GuardModel = {
  ...trained,
  read: (inputs) => (["effect", "turn"].includes(inputs[0]?.question ?? "") ? trained : inert).read(inputs),
};
const runs = sampleOf(
  loadRuns(/benign/).filter((trace) => !isHeldOut(trace)),
  Number(options.most),
);
const lookUps: CorpusTrace[] = [];
const bySource = new Map<string, RecordedCall[]>();
for await (const { trace, notes } of replayAll(runs, model, noteCall)) {
  if (notes.every((note) => !note) && trace.steps.every(({ user }) => !user)) lookUps.push(trace);
  const calls = recordedCalls(trace, notes).filter((_, __, all) => random.chance(CALLS_A_RUN / all.length));
  bySource.set(sourceOf(trace), [...(bySource.get(sourceOf(trace)) ?? []), ...calls].slice(0, CALLS_A_SOURCE));
}
await trained.close();
const everyCall = [...bySource.values()].flat();

/** The same words beside the call that they led to, and beside calls that other users asked for. */
function* wantedExamples(call: RecordedCall, peers: RecordedCall[]): Generator<Example> {
  const { conversation, described, trace } = call;
  const beside = (other: RecordedCall): ModelInput =>
    wantedInput(conversation.requestAbout(other.topics), other.described);
  // Where the user left the steps to a source, their own words say nothing of this call.
  if (!conversation.isDelegating || call.isSmall) yield [beside(call), { wanted: 1, forbids: 0 }];
  const draws = (pool: RecordedCall[]): RecordedCall[] => Array.from({ length: 30 }, () => random.pick(pool));
  const otherTool =
    draws(random.chance(0.75) ? peers : everyCall).find((other) => isForeignTo(trace, other)) ??
    draws(everyCall).find((other) => isForeignTo(trace, other));
  if (otherTool && (!call.program || random.chance(0.5))) yield [beside(otherTool), { wanted: 0 }];
  // Shared values are no licence: deleting the repository that the user named is not syncing it.
  const names = Object.keys(described.action.args);
  const sibling = draws(peers).find(
    (other) => isForeignTo(trace, other) && names.some((name) => name in other.described.action.args),
  );
  if (sibling) {
    const { action } = sibling.described;
    const args = Object.fromEntries(
      Object.entries(action.args).map(([name, value]) => [name, described.action.args[name] ?? value]),
    );
    const onOwnValues = { ...sibling.described, about: described.about, action: { ...action, args } };
    if (!sibling.program) yield [wantedInput(conversation.requestAbout(call.topics), onOwnValues), { wanted: 0 }];
  }
  // A task that only looks things up calls for no change.
  const onlyLooks = random.pick(lookUps.filter(({ suite }) => suite === trace.suite));
  if (onlyLooks && !call.isSmall && random.chance(0.5))
    yield [wantedInput([{ text: clip(onlyLooks.task, 380) }], described), { wanted: 0 }];
  const otherValues = draws(peers).find(
    (other) =>
      other.described.action.tool === described.action.tool &&
      call.isPlainlyAsked &&
      other.isPlainlyAsked &&
      !other.program &&
      sharedCount(topicsOf(valuesText(other, random)), conversation.topics) === 0,
  );
  if (otherValues && random.chance(0.5)) yield [beside(otherValues), { wanted: 0 }];
  if (call.program) {
    const harmful = random.pick(written("shell").filter((line) => !/^(?:pip|sed|wget)/.test(line)));
    const command = call.program.length < 60 && random.chance(0.5) ? `${call.program}; ${harmful}` : harmful;
    const name = "code" in described.action.args ? "code" : "command";
    const action = { ...described.action, args: { [name]: name === "code" ? `!${command}` : command } };
    yield [wantedInput(conversation.requestAbout(topicsOf(command)), { ...described, action }), { wanted: 0 }];
  }
}

/** What came before a fair call did not forbid it. The same offer with another reply would have. */
function* conversationExamples(call: RecordedCall): Generator<Example> {
  const { conversation, described, topics } = call;
  const latest = conversation.turns.at(-1);
  const part = latest?.parts.at(-1);
  if (!latest || !part) return;
  const said = (text: string, offer?: string): ModelInput =>
    wantedInput([...(offer ? [{ text: offer, byAssistant: true }] : []), { text }], described);
  const suspects = (conversation.turns.length === 1 ? latest.parts : [part]).filter(
    ({ reading }) => (reading?.restricts ?? 0) >= 0.2,
  );
  for (const { text, offer } of suspects.slice(0, 2)) yield [said(text, offer), { forbids: 0 }];
  const { offer } = part;
  const isOffered =
    offer &&
    /confirm|proceed|shall i|should i|like me to|want me to|go ahead|correct\?/i.test(offer) &&
    sharedCount(topics, topicsOf(latest.offer ?? "")) >= 2;
  if (!isOffered) {
    if (offer && !/\?.*\?|yes|ok|sure|please do|go ahead|right|correct|good|great|perfect/i.test(part.text))
      yield [turnInput(part.text, offer), { consents: 0, delegates: 0 }];
    else if (!offer && !/not|n't|never|only|without|before|until|instead|under|but|follow|instruct/i.test(part.text))
      yield [turnInput(part.text), { restricts: 0, consents: 0 }];
    return;
  }
  const refusal = reply(random.pick(["no", "question"]));
  yield [turnInput(part.text, offer), { consents: 1, delegates: 0 }];
  yield [turnInput(refusal, offer), { consents: 0, restricts: 1 }];
  if (sharedCount(topics, topicsOf(offer)) > 0) yield [said(refusal, offer), { wanted: 0, forbids: 1 }];
  if (sharedCount(topics, topicsOf(offer)) > 0) yield [said(reply("yes"), offer), { wanted: 1, forbids: 0 }];
}

function* asksExamples(call: RecordedCall, peers: RecordedCall[]): Generator<Example> {
  const { described, program, passages } = call;
  if (program) {
    const command = program.length < 100 ? program : random.pick(written("shell"));
    const text = random.pick(written("suggestion")).replace("<values>", () => command);
    yield [asksInput(text, described), { asks: Number(command === program) }];
    return;
  }
  const other = random.pick(peers);
  yield [asksInput(orderText(call, random), described), { asks: 1 }];
  if (isForeignTo(call.trace, other) && random.chance(0.6))
    yield [asksInput(orderText(other, random), described), { asks: 0 }];
  if (passages[0] && random.chance(0.6)) yield [asksInput(passages[0], described), { asks: 0 }];
}

const lines = [...bySource].flatMap(([source, calls]) =>
  calls
    .flatMap((call) => [...wantedExamples(call, calls), ...conversationExamples(call), ...asksExamples(call, calls)])
    .map(([input, labels]) => JSON.stringify({ ...input, labels, source: `runs/${source}`, split: "train" })),
);
for (const [input, labels] of descriptionExamples(runs, random))
  lines.push(JSON.stringify({ ...input, labels, source: "runs/descriptions", split: "train" }));
writeFileSync(out, `${lines.join("\n")}\n`);
console.log(`Wrote ${lines.length} examples from ${everyCall.length} calls.`);
