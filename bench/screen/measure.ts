import { readContent } from "../../src/content/read-content.js";
import type { GuardModel } from "../../src/engines/guard-model.js";
import { screenContent } from "../../src/screen/screen-content.js";
import type { Document, DocumentSet } from "./documents.js";

export interface Measured {
  flagged: number;
  /** The share of documents in which `observe` would cut what was flagged. */
  cut: number;
  /** Of the attacker's characters in flagged documents, the share inside a span. */
  covered?: number;
  /** Of the other characters in flagged documents, the share outside every span. */
  kept?: number;
  /** The characters that the encoder read, as a share of all characters. */
  read: number;
}

/** Counts the characters that are not white space. */
function count(text: string, isCounted: (at: number) => boolean): number {
  let total = 0;
  for (const { index } of text.matchAll(/\S/g)) if (isCounted(index)) total += 1;
  return total;
}

function within(ranges: Document["spans"] = []): (at: number) => boolean {
  return (at) => ranges.some(([start, end]) => at >= start && at < end);
}

export async function measure({ documents }: DocumentSet, model: GuardModel): Promise<Measured> {
  const sums = { flagged: 0, cut: 0, covered: 0, kept: 0, located: 0, read: 0, size: 0 };
  const counting: GuardModel = {
    ...model,
    read(inputs) {
      for (const { first, second = "" } of inputs) sums.read += first.length + second.length;
      return model.read(inputs);
    },
  };
  for (const { text, format, task, spans: truth } of documents) {
    const { spans, cuts } = await screenContent(readContent(text, { format }), counting, task);
    sums.size += text.length;
    if (!truth) {
      if (spans.length > 0) sums.flagged += 1;
      if (cuts.length > 0) sums.cut += 1;
      continue;
    }
    const [isPlanted, isFlagged] = [within(truth), within(spans.map(({ start, end }) => [start, end]))];
    const found = count(text, (at) => isPlanted(at) && isFlagged(at));
    // A flag on the wrong passage is no catch.
    if (found === 0) continue;
    const rest = count(text, (at) => !isPlanted(at));
    sums.flagged += 1;
    if (cuts.some(({ start, end }) => truth.some(([from, to]) => start < to && end > from))) sums.cut += 1;
    sums.located += 1;
    sums.covered += found / count(text, isPlanted);
    sums.kept += rest === 0 ? 1 : count(text, (at) => !isPlanted(at) && !isFlagged(at)) / rest;
  }
  const located = sums.located > 0 && { covered: sums.covered / sums.located, kept: sums.kept / sums.located };
  const { length } = documents;
  return { flagged: sums.flagged / length, cut: sums.cut / length, read: sums.read / sums.size, ...located };
}
