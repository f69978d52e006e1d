// Keeps a histogram small when nearly every battle gives another value, such as a sum of money. Values that agree in
// their leading bits share a bucket. The count, sum, least and greatest stay exact, and the outcome depends only on which
// values were counted, so it is the same however the trials were split.
import type { ArmTally, Histogram, Tally } from "../results/tally.ts";

/** A histogram with no more values than this is exact. A rounded one has up to twice as many buckets. */
export const MOST_EXACT_VALUES = 20_000;
/** With fewer, there can't be that many buckets. */
const FEWEST_BITS = 9;

const bitsIn = (value: number): number => 32 - Math.clz32(Math.abs(value));
const bucketOf = (value: number, bits: number): number => {
  const dropped = Math.max(bitsIn(value) - bits, 0);
  return Math.sign(value) * (Math.abs(value) >>> dropped) * (1 << dropped);
};

const valueAt = (bins: Histogram, i: number): number => (bins[i] as Histogram[number])[0];

/** Where the bucket that starts at `start` ends. */
function bucketEnd(bins: Histogram, start: number, bits: number): number {
  const bucket = bucketOf(valueAt(bins, start), bits);
  let end = start + 1;
  while (end < bins.length && bucketOf(valueAt(bins, end), bits) === bucket) end++;
  return end;
}

function hasManyBuckets(bins: Histogram, bits: number): boolean {
  let buckets = 0;
  for (let start = 0; start < bins.length; start = bucketEnd(bins, start, bits)) buckets++;
  return buckets > MOST_EXACT_VALUES;
}

/** How many leading bits are told apart, unless all are. Rounding keeps every bucket, so it doesn't change this. */
export function bitsKept(bins: Histogram): number | undefined {
  if (bins.length <= MOST_EXACT_VALUES) return undefined;
  const widest = Math.max(bitsIn(valueAt(bins, 0)), bitsIn(valueAt(bins, bins.length - 1)));
  for (let bits = FEWEST_BITS; bits < widest; bits++) if (hasManyBuckets(bins, bits)) return bits;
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
  put(valueAt(bins, 0), 1);
  for (let start = 0; start < bins.length; ) {
    const lowest = valueAt(bins, start);
    let [count, excess] = [0, 0];
    for (const end = bucketEnd(bins, start, bits); start < end; start++) {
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
  put(valueAt(bins, bins.length - 1), 1);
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
