import { type Histogram, timesIn } from "../results/tally.ts";

/** A sample's count, sum and sum of squared values, exact however large they grow. */
export interface Moments {
  n: bigint;
  sum: bigint;
  squares: bigint;
}

export function momentsOf(histogram: Histogram): Moments {
  const moments = { n: 0n, sum: 0n, squares: 0n };
  for (const [value, times] of histogram) {
    const total = BigInt(value) * BigInt(times);
    moments.n += BigInt(times);
    moments.sum += total;
    moments.squares += total * BigInt(value);
  }
  return moments;
}

export function meanOf({ n, sum }: Moments): number {
  // A sum past 2^53 would be rounded before the division, so its whole part is taken first.
  return Number.isSafeInteger(Number(sum)) ? Number(sum) / Number(n) : Number(sum / n) + Number(sum % n) / Number(n);
}

/** The sum of squared distances from the mean. */
export function sumOfSquares({ n, sum, squares }: Moments): number {
  return Number(n * squares - sum * sum) / Number(n);
}

/** The least value that at least `percent` in a hundred trials do not exceed. */
export function percentile(histogram: Histogram, percent: number): number | null {
  const wanted = percent * timesIn(histogram);
  let seen = 0;
  for (const [value, times] of histogram) {
    seen += times;
    if (100 * seen >= wanted) return value;
  }
  return null;
}

export function histogramOf(values: readonly number[]): Histogram {
  const times = new Map<number, number>();
  for (const value of values) times.set(value, (times.get(value) ?? 0) + 1);
  return [...times].sort(([a], [b]) => a - b);
}
