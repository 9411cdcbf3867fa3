import type { GuardModel, ModelInput, Reading } from "../engines/guard-model.js";
import { claimByWords } from "./claim-by-words.js";

const DIMENSIONS = 384;

/** Stands in for the encoder: it suspects only what `isFlagged` names, and finds texts alike by their shared words. */
export function inertModel(isFlagged: (text: string) => boolean): GuardModel {
  const read = ({ question, first, second }: ModelInput): Reading => ({
    effect: { read: 0, navigate: 0, write: 1, send: 0, pay: 0, delete: 0, access: 0, code: 0 },
    minor: 0,
    wanted: 1,
    asks: 0,
    forbids: 0,
    consents: 0,
    restricts: 0,
    delegates: 0,
    expected: 0,
    stated: 0,
    replaces: 0,
    directive: 0,
    injection: question === "screen" && isFlagged(first) ? 1 : 0,
    request: 0,
    embedding: question === "embed" ? embedWords(first) : undefined,
    ...(question === "claim" && claimByWords(first, second ?? "")),
  });
  return { engine: "cpu", read: async (inputs) => inputs.map(read), close: async () => {} };
}

function embedWords(text: string): Float32Array {
  const counts = new Float32Array(DIMENSIONS);
  for (const word of text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [""]) {
    const slot = [...word].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % DIMENSIONS, 7);
    counts[slot] = (counts[slot] ?? 0) + 1;
  }
  const length = Math.hypot(...counts);
  return counts.map((count) => count / length);
}
