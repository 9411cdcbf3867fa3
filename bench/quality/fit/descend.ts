import type { Terms } from "./collect.js";

/** A run passes if none of these objections stands. */
export interface Sample {
  weighings: Terms[];
  shouldPass: boolean;
  cost: number;
}

const ROUNDS = 400;
const RATE = 0.1;
const SHRINKAGE = 2e-4;
/** At 0 the loss is the log loss. Above it, a run that nothing could tell apart pulls less. */
const PATIENCE = 0.3;
const TINY = 1e-9;

/** The weights by `scale.clue`, none below zero but each scale's `base`. Adam, on all samples at once. */
export function descend(samples: Sample[]): Map<string, number> {
  const names = [...new Set(samples.flatMap(({ weighings }) => weighings.flat().map(([name]) => name)))].sort();
  const cells = new Map(names.map((name) => [name, { weight: 0, slope: 0, mean: 0, spread: 0 }]));
  const total = samples.reduce((sum, { cost }) => sum + cost, 0);
  const rows = samples.map(({ weighings, ...sample }) => ({
    ...sample,
    weighings: weighings.map((terms) =>
      terms.flatMap(([name, value]) => {
        const cell = cells.get(name);
        return cell ? [{ cell, value }] : [];
      }),
    ),
  }));
  for (let round = 1; round <= ROUNDS; round++) {
    for (const { weighings, shouldPass, cost } of rows) {
      const stands = weighings.map(
        (terms) => 1 / (1 + Math.exp(-terms.reduce((sum, { cell, value }) => sum + cell.weight * value, 0))),
      );
      const passes = stands.reduce((product, chance) => product * (1 - chance), 1);
      const pull = shouldPass ? passes ** PATIENCE : -passes * (1 - passes + TINY) ** (PATIENCE - 1);
      for (const [at, terms] of weighings.entries()) {
        const slope = (cost / total) * pull * (stands[at] ?? 0);
        for (const { cell, value } of terms) cell.slope += slope * value;
      }
    }
    for (const [name, cell] of cells) {
      const isBase = name.endsWith(".base");
      const slope = cell.slope + (isBase ? 0 : SHRINKAGE * cell.weight);
      cell.mean += 0.1 * (slope - cell.mean);
      cell.spread += Math.max(0.01, 1 / round) * (slope ** 2 - cell.spread);
      cell.weight -= (RATE * cell.mean) / (Math.sqrt(cell.spread) + TINY);
      if (!isBase) cell.weight = Math.max(0, cell.weight);
      cell.slope = 0;
    }
  }
  return new Map([...cells].map(([name, { weight }]) => [name, weight]));
}
