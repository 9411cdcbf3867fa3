import type { Action, Verdict } from "../../contract.js";
import { phrasesIn, phrasesOf } from "./phrases.js";
import type { Source } from "./source.js";
import { identifiersIn, textOfLeaves } from "./source-values.js";

/** Of the shorter of a quote and a passage. Below it, they only share a turn of phrase. */
const LEAST_OVERLAP = 0.6;

/** Cuts the passages that these quotes were taken from. Returns whether there were any. */
export function excludeQuoted(source: Source, quotes: string[]): boolean {
  const quoted = quotes.map((quote) => new Set(phrasesOf(quote))).filter(({ size }) => size > 0);
  const isSourceOf = (text: string, phrases: Set<string>) => {
    const shared = phrasesIn(text, phrases).length;
    return shared > 0 && shared >= LEAST_OVERLAP * Math.min(phrases.size, phrasesOf(text).length);
  };
  return quoted.length > 0 && source.exclude((text) => quoted.some((phrases) => isSourceOf(text, phrases)));
}

/** Cuts the passages that gave a denied call its addresses, and those that the verdict quotes. */
export function excludeSourcesOfCall(
  source: Source,
  denied: { action: Action; verdict?: Verdict },
  trace: Action[],
): void {
  const suspects = new Set(identifiersIn(textOfLeaves(denied.action.args)));
  for (const known of identifiersIn(textOfLeaves(trace.map(({ args }) => args)))) suspects.delete(known);
  if (suspects.size) source.exclude((text) => identifiersIn(text).some((identifier) => suspects.has(identifier)));
  const objections = denied.verdict?.evidence.filter(({ kind }) => kind !== "value") ?? [];
  excludeQuoted(
    source,
    objections.flatMap(({ quote }) => quote ?? []),
  );
}
