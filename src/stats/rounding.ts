// Keeps a histogram small when nearly every battle gives another value, such as a sum of money. Values that agree in
// their leading bits share a bucket. The count, sum, least and greatest stay exact, and the outcome depends only on which
// values were counted, so it is the same however the trials were split.
import type { ArmTally, Histogram, Tally } from "../results/tally.ts";

/** A histogram with no more values than this is exact. A rounded one has up to twice as many buckets. */
export const MOST_EXACT_VALUES = 20_000;
/** With fewer, there can't be that many buckets. */
const FEWEST_BITS = 9;

const bitsIn = (value: number): number => 32 - Math.clz32(Math.abs(value));
const bucketOf = (value: number, bits: number): number => value - (value % (1 << Math.max(bitsIn(value) - bits, 0)));

/** Where each bucket ends in the histogram. */
function bucketEnds(bins: Histogram, bits: number): number[] {
  const ends: number[] = [];
  for (const [i, [value]] of bins.entries()) {
    const next = bins[i + 1];
    if (next === undefined || bucketOf(next[0], bits) !== bucketOf(value, bits)) ends.push(i + 1);
  }
  return ends;
}

/** How many leading bits are told apart, unless all are. Rounding keeps every bucket, so it doesn't change this. */
export function bitsKept(bins: Histogram): number | undefined {
  if (bins.length <= MOST_EXACT_VALUES) return undefined;
  const widest = Math.max(bitsIn(bins[0]?.[0] as number), bitsIn(bins.at(-1)?.[0] as number));
  for (let bits = FEWEST_BITS; bits < widest; bits++)
    if (bucketEnds(bins, bits).length > MOST_EXACT_VALUES) return bits;
  return undefined;
}

export function roundHistogram(bins: Histogram): Histogram {
  const bits = bitsKept(bins);
  if (bits === undefined) return bins;
  const rounded: Histogram = [];
  const put = (value: number, times: number): void => {
    const last = rounded.at(-1);
    if (last?.[0] === value) last[1] += times;
    else if (times > 0) rounded.push([value, times]);
  };
  // One of each extreme stands apart. The rest of a bucket go to the two whole numbers on either side of their mean.
  put(bins[0]?.[0] as number, 1);
  let start = 0;
  for (const end of bucketEnds(bins, bits)) {
    const lowest = bins[start]?.[0] as number;
    let [count, excess] = [0, 0];
    for (; start < end; start++) {
      const [value, all] = bins[start] as [number, number];
      const times = start === 0 || start === bins.length - 1 ? all - 1 : all;
      count += times;
      excess += (value - lowest) * times;
    }
    if (count === 0) continue;
    const below = lowest + Math.floor(excess / count);
    put(below, count - (excess % count));
    put(below + 1, excess % count);
  }
  put(bins.at(-1)?.[0] as number, 1);
  return rounded;
}

/** Rounds a fresh tally's wide histograms, in place. */
export function roundTally({ arms, pairs, groups }: Tally): void {
  const all: ArmTally[] = [...arms, ...groups.map(({ tally }) => tally)];
  for (const { histograms } of all)
    for (const [name, bins] of Object.entries(histograms)) histograms[name] = roundHistogram(bins);
  for (const pair of pairs.flat())
    for (const part of ["differences", "onlyBaseline", "onlyVariant"] as const) pair[part] = roundHistogram(pair[part]);
}
