export interface Rate {
  percent: number;
  /** The 95% interval, from resampling the groups. */
  low: number;
  high: number;
  runs: number;
  groups: number;
}

const RESAMPLES = 2000;

/** Averages within each group, then over groups. Samples with no `hit` are left out; undefined if none is left. */
export function rateOf(samples: Iterable<{ group: string; hit: boolean | undefined }>): Rate | undefined {
  const tallies = new Map<string, { hits: number; runs: number }>();
  let runs = 0;
  for (const { group, hit } of samples) {
    if (hit === undefined) continue;
    const tally = tallies.get(group) ?? { hits: 0, runs: 0 };
    tallies.set(group, { hits: tally.hits + Number(hit), runs: tally.runs + 1 });
    runs++;
  }
  if (runs === 0) return undefined;
  // Sorted, so that the order of the runs doesn't move the interval.
  const percents = [...tallies.values()].map((tally) => (100 * tally.hits) / tally.runs).sort((a, b) => a - b);
  const random = seededRandom();
  const resample = () => mean(percents.map(() => percents[Math.floor(random() * percents.length)] ?? 0));
  const means = Float64Array.from({ length: RESAMPLES }, resample).sort();
  const quantile = (share: number) => means[Math.round(share * (RESAMPLES - 1))] ?? 0;
  return { percent: mean(percents), low: quantile(0.025), high: quantile(0.975), runs, groups: percents.length };
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The Park-Miller generator. */
export function seededRandom(): () => number {
  const modulus = 2 ** 31 - 1;
  let state = 123_456_789;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}
