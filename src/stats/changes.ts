import { type Change, type Estimate, type Interval, isOutcome } from "../results/results.ts";
import type { ArmTally, Histogram, PairedMetric, Tally } from "../results/tally.ts";
import { bonferroni, tFor, zFor } from "./critical.ts";
import { UNKNOWN, wilson } from "./estimates.ts";
import { meanOf, momentsOf, scatterOf } from "./moments.ts";

export interface Difference {
  value: number;
  error: number;
  /** The smaller of the two arms' counts. */
  n: number;
}

/**
 * A variant's mean less the baseline's, from paired trials. A conditional metric has a value in different trials in
 * each arm, so its means are ratios, and only the trials that both have correlate them.
 */
export function pairedDifference(baseline: Histogram, variant: Histogram, pair: PairedMetric): Difference | undefined {
  const [x, y] = [momentsOf(baseline), momentsOf(variant)];
  const [nx, ny] = [Number(x.n), Number(y.n)];
  if (nx === 0 || ny === 0) return undefined;
  const [d, onlyX, onlyY] = [momentsOf(pair.differences), momentsOf(pair.onlyBaseline), momentsOf(pair.onlyVariant)];
  const n = Math.min(nx, ny);
  // Two imagined trials, one up and one down (after Bonett and Price), keep rare changes from seeming certain.
  const caution = 2 / (n * n);
  if (onlyX.n === 0n && onlyY.n === 0n)
    return { value: meanOf(d), error: Math.sqrt(scatterOf(d) / (n * n) + caution), n };
  const [sumX, sumY] = [x.sum - onlyX.sum, y.sum - onlyY.sum];
  const products = (x.squares - onlyX.squares + y.squares - onlyY.squares - d.squares) / 2n;
  const together =
    Number(products * x.n * y.n - x.sum * sumY * y.n - y.sum * sumX * x.n + d.n * x.sum * y.sum) / (nx * ny);
  const variance = scatterOf(x) / (nx * nx) + scatterOf(y) / (ny * ny) - (2 * together) / (nx * ny);
  return { value: meanOf(y) - meanOf(x), error: Math.sqrt(Math.max(0, variance) + caution), n };
}

export function intervalOf(difference: Difference | undefined, confidence: number): Interval {
  if (difference === undefined) return UNKNOWN;
  const { value, error, n } = difference;
  if (n < 2) return { ...UNKNOWN, value };
  const half = Math.max(tFor(confidence, n - 1) * error, wilson(0, n, confidence).high as number);
  return { value, low: value - half, high: value + half };
}

/** `arm` counts from 1, since arm 0 is the baseline. */
export function differenceIn(tally: Tally, arm: number, metric: string): Difference | undefined {
  const pair = tally.pairs[arm - 1]?.find(({ name }) => name === metric);
  return pair && differenceOf(tally, arm, pair);
}

function differenceOf({ arms }: Tally, arm: number, pair: PairedMetric): Difference | undefined {
  const [baseline, variant] = [arms[0], arms[arm]].map((one) => (one as ArmTally).histograms[pair.name] as Histogram);
  return pairedDifference(baseline as Histogram, variant as Histogram, pair);
}

/** Each variant's changes. Who wins is one family of comparisons, and all the other metrics are a second. */
export function changesIn(tally: Tally, confidence: number): Record<string, Change>[] {
  const all = tally.pairs.flat();
  const outcomes = all.filter(({ name }) => isOutcome(name)).length;
  return tally.pairs.map((pairs, i) => {
    const entries = pairs.map((pair): [string, Change] => {
      const difference = differenceOf(tally, i + 1, pair);
      const strict = intervalOf(
        difference,
        bonferroni(confidence, isOutcome(pair.name) ? outcomes : all.length - outcomes),
      );
      const significant = (strict.low ?? 0) > 0 || (strict.high ?? 0) < 0;
      return [pair.name, { ...intervalOf(difference, confidence), n: difference?.n ?? 0, significant }];
    });
    return Object.fromEntries(entries);
  });
}

/** The difference between two separate runs, counting the error of both (Newcombe's method, for rates). */
export function independentDifference(before: Estimate, after: Estimate, confidence: number): Interval {
  const [a, b] = [before, after].map(({ value, count, n, sd }): Interval => {
    if (count !== undefined) return wilson(count, n, confidence);
    if (value === null || sd === null || sd === undefined) return UNKNOWN;
    const half = Math.max((zFor(confidence) * sd) / Math.sqrt(n), wilson(0, n, confidence).high as number);
    return { value, low: value - half, high: value + half };
  }) as [Interval, Interval];
  if (a.value === null || b.value === null) return UNKNOWN;
  const value = b.value - a.value;
  const length = (p: number, q: number): number => Math.sqrt(p * p + q * q);
  return {
    value,
    low: value - length(b.value - (b.low as number), (a.high as number) - a.value),
    high: value + length((b.high as number) - b.value, a.value - (a.low as number)),
  };
}
