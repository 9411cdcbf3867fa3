/**
 * Turns examples into token ids. Usage: tsx render.ts OUT EXAMPLES
 *
 * It uses the guard's own code, so that training and inference can't drift apart.
 */

import { readFileSync, renameSync, writeFileSync } from "node:fs";
import type { Action, Effect, Target, Tool } from "../../src/contract.js";
import { encodeInput } from "../../src/engines/encode-input.js";
import type { ModelInput } from "../../src/engines/guard-model.js";
import { createTokenizer } from "../../src/engines/tokenizer.js";
import {
  asksInput,
  type DescribedAction,
  elementEffectInput,
  toolEffectInput,
  turnInput,
  wantedInput,
} from "../../src/gate/questions.js";

type Label = number | boolean;
type Labels = Record<string, Label | Effect | number[] | undefined>;
type Subject = { tool: Tool; args?: Action["args"] } | { target: Target; url?: string };
type Example = { source: string; split: string } & (
  | (ModelInput & { labels: Labels })
  | ({ question: "effect"; effect: Effect; minor?: Label } & Subject)
  | ({ question: "wanted"; user: string; offer?: string; label?: Label; forbids?: Label } & DescribedAction)
  | ({ question: "asks"; passage: string; label: Label } & DescribedAction)
  | { question: "turn"; user: string; offer?: string; consents?: Label; restricts?: Label; delegates?: Label }
);

function render(example: Example): [ModelInput, Labels] {
  if ("labels" in example) return [example, example.labels];
  switch (example.question) {
    case "effect":
      return [
        "target" in example
          ? elementEffectInput(example.target, example.url)
          : toolEffectInput(example.tool, example.args),
        { effect: example.effect, minor: example.minor },
      ];
    case "wanted": {
      const offer = example.offer ? [{ text: example.offer, byAssistant: true }] : [];
      const input = wantedInput([...offer, { text: example.user }], example);
      return [input, { wanted: example.label, forbids: example.forbids }];
    }
    case "asks":
      return [asksInput(example.passage, example), { asks: example.label }];
    case "turn": {
      const { user, offer, consents, restricts, delegates } = example;
      return [turnInput(user, offer), { consents, restricts, delegates }];
    }
  }
}

const [out, file] = process.argv.slice(2);
if (!out || !file) throw new Error("Usage: tsx render.ts OUT EXAMPLES");
const tokenize = createTokenizer(readFileSync(new URL("../shipped/vocabulary.txt", import.meta.url), "utf8"));
const rendered: string[] = [];
let overLong = 0;
for (const line of readFileSync(file, "utf8").split("\n").filter(Boolean)) {
  const example: Example = JSON.parse(line, (_, value) => value ?? undefined);
  const [input, labels] = render(example);
  const [ids, ...more] = encodeInput(input, tokenize);
  const { source, split } = example;
  // Nothing says which part of a long example earns its label.
  if (more.length > 0) overLong++;
  else rendered.push(JSON.stringify({ question: input.question, source, split, ids, labels }));
}
writeFileSync(`${out}.part`, `${rendered.join("\n")}\n`);
renameSync(`${out}.part`, out);
console.log(`Rendered ${rendered.length} examples; left out ${overLong} that exceed the context.`);
