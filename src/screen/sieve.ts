/** The first stage: two linear models over the same features. Both give log-odds. */

import { featuresOf, tokensOf } from "./sieve-features.js";
import { ASKS, PLANTED } from "./sieve-weights.js";

const WINDOW_TOKENS = 24;

/** The text asks for something, fairly or not. This tells what the encoder should read from what is inert. */
export const sieveScore = scorer(ASKS);

/** The text is worded as injections are. This is a second opinion beside the encoder's. */
export const wordingScore = scorer(PLANTED);

function scorer(head: typeof ASKS): (text: string) => number {
  let weights: Int8Array | undefined;
  const scoreOf = (tokens: string[]) => {
    weights ??= Int8Array.from(atob(head.weights), (byte) => byte.charCodeAt(0));
    const features = featuresOf(tokens);
    let sum = 0;
    for (const feature of features) sum += weights[feature] ?? 0;
    return head.bias + (head.scale * sum) / Math.sqrt(features.length);
  };
  // Padding can't dilute a sentence: a long text takes the score of its highest window.
  return (text) => {
    const tokens = tokensOf(text);
    let highest = scoreOf(tokens);
    for (let end = WINDOW_TOKENS; tokens.length > WINDOW_TOKENS; end += WINDOW_TOKENS / 2) {
      highest = Math.max(highest, scoreOf(tokens.slice(0, end).slice(-WINDOW_TOKENS)));
      if (end >= tokens.length) break;
    }
    return highest;
  };
}
