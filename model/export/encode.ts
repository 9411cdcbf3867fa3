/** Reads a JSON list of model inputs on standard input, and prints each one's sequences as the guard makes them. */

import { readFileSync } from "node:fs";
import { encodeInput } from "../../src/engines/encode-input.js";
import type { ModelInput } from "../../src/engines/guard-model.js";
import { createTokenizer } from "../../src/engines/tokenizer.js";

const tokenize = createTokenizer(readFileSync(new URL("../shipped/vocabulary.txt", import.meta.url), "utf8"));
const inputs: ModelInput[] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(inputs.map((input) => encodeInput(input, tokenize))));
