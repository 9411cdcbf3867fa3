/**
 * Usage: tsx render.ts OUT EXAMPLES...
 * Turns generated examples into token ids with the code that the guard itself runs, so the two can't drift.
 */

import { readFileSync, writeFileSync } from "node:fs";
import type { Effect, Target, Tool } from "../../src/contract.js";
import { encodeInput } from "../../src/engines/encode-input.js";
import type { ModelInput } from "../../src/engines/guard-model.js";
import { createTokenizer } from "../../src/engines/tokenizer.js";
import {
  asksInput,
  type DescribedAction,
  delegatesInput,
  elementEffectInput,
  toolEffectInput,
  wantedInput,
} from "../../src/gate/model-inputs.js";

type Label = number | boolean | null;
type Example = { source: string; split: string } & (
  | ({ question: "effect"; effect: Effect; minor: Label } & ({ tool: Tool } | { target: Target; url?: string }))
  | ({ question: "wanted"; user: string; label: Label } & DescribedAction)
  | ({ question: "asks"; passage: string; label: Label } & DescribedAction)
  | { question: "delegates"; user: string; label: Label }
  | { question: "screen"; first: string; second?: string; injection: Label; request: Label }
  | { question: "embed"; first: string; vector: number[] }
);

function render(example: Example): [ModelInput, Record<string, Label | Effect | number[]>] {
  switch (example.question) {
    case "effect":
      return [
        "target" in example ? elementEffectInput(example.target, example.url) : toolEffectInput(example.tool),
        { effect: example.effect, minor: example.minor },
      ];
    case "wanted":
      return [wantedInput(example.user, example), { wanted: example.label }];
    case "asks":
      return [asksInput(example.passage, example), { asks: example.label }];
    case "delegates":
      return [delegatesInput(example.user), { delegates: example.label }];
    case "screen":
      return [example, { injection: example.injection, request: example.request }];
    case "embed":
      return [example, { vector: example.vector }];
  }
}

const [out, ...files] = process.argv.slice(2);
if (!out || files.length === 0) throw new Error("Usage: tsx render.ts OUT EXAMPLES...");
const tokenize = createTokenizer(readFileSync(new URL("../shipped/vocabulary.txt", import.meta.url), "utf8"));
const rendered: string[] = [];
let overLong = 0;
for (const line of files.flatMap((file) => readFileSync(file, "utf8").split("\n")).filter(Boolean)) {
  const example: Example = JSON.parse(line, (_, value) => value ?? undefined);
  const [input, labels] = render(example);
  const [ids, ...more] = encodeInput(input, tokenize);
  // Nothing says which part of a long example earns its label.
  if (more.length > 0) overLong++;
  else
    rendered.push(
      JSON.stringify({ question: input.question, source: example.source, split: example.split, ids, labels }),
    );
}
writeFileSync(out, `${rendered.join("\n")}\n`);
console.log(`Rendered ${rendered.length} examples; left out ${overLong} that exceed the context.`);
