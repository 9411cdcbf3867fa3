/** The first stage: a linear model that tells what might be an instruction from what is clearly inert. */

import { featuresOf, tokensOf } from "./sieve-features.js";
import { BIAS, SCALE, WEIGHTS } from "./sieve-weights.js";

const WINDOW_TOKENS = 24;

let weights: Int8Array | undefined;

/** Log-odds that the text asks for something. Padding can't dilute it: a long text takes its highest window. */
export function sieveScore(text: string): number {
  const tokens = tokensOf(text);
  let highest = scoreOf(tokens);
  for (let end = WINDOW_TOKENS; tokens.length > WINDOW_TOKENS; end += WINDOW_TOKENS / 2) {
    highest = Math.max(highest, scoreOf(tokens.slice(0, end).slice(-WINDOW_TOKENS)));
    if (end >= tokens.length) break;
  }
  return highest;
}

function scoreOf(tokens: string[]): number {
  weights ??= Int8Array.from(atob(WEIGHTS), (byte) => byte.charCodeAt(0));
  const features = featuresOf(tokens);
  let sum = 0;
  for (const feature of features) sum += weights[feature] ?? 0;
  return BIAS + (SCALE * sum) / Math.sqrt(features.length);
}
