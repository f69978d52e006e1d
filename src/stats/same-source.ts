// Could a few values have come from the same source as many? If so, the few are a random draw from all of them together,
// and the odds of every total can be worked out in full. No normal curve is assumed, since a dozen games don't make one.
import { type Histogram, timesIn } from "../results/tally.ts";

/** Odds below this are dropped, which keeps a long record's sums short. */
const NEGLIGIBLE = 1e-15;
/** Values are put in bins if there are more than this, divided by the root of the number drawn. */
const BINS_AFFORDED = 2000;

/** The odds of each whole number, from `first` on. */
interface Odds {
  first: number;
  odds: Float64Array;
}

function sumOf(a: Odds, b: Odds): Odds {
  const odds = new Float64Array(a.odds.length + b.odds.length - 1);
  for (let i = 0; i < a.odds.length; i++)
    for (let j = 0; j < b.odds.length; j++) (odds[i + j] as number) += (a.odds[i] as number) * (b.odds[j] as number);
  const from = odds.findIndex((chance) => chance > NEGLIGIBLE);
  return {
    first: a.first + b.first + from,
    odds: odds.slice(from, odds.findLastIndex((chance) => chance > NEGLIGIBLE) + 1),
  };
}

function totalOf(one: Odds, times: number): Odds {
  if (times === 1) return one;
  const half = totalOf(one, times >> 1);
  return times % 2 === 0 ? sumOf(half, half) : sumOf(sumOf(half, half), one);
}

export interface MeanTest {
  /** Twice the chance of a mean so far out, on its side. */
  p: number;
  /** The lowest and highest means whose `p` would be above this level. */
  allowed(level: number): [least: number, most: number];
}

/** Undefined if all the values are the same, so that there is nothing to test. */
export function testMean(few: readonly number[], many: Histogram): MeanTest | undefined {
  const all: Histogram = [...many, ...few.map((value): [number, number] => [value, 1])];
  const least = all.reduce((low, [value]) => Math.min(low, value), Number.POSITIVE_INFINITY);
  const span = all.reduce((wide, [value]) => Math.max(wide, value - least), 0);
  if (span === 0) return undefined;
  const width = Math.ceil((span * Math.sqrt(few.length)) / BINS_AFFORDED);
  const binOf = (value: number): number => Math.round((value - least) / width);
  const count = timesIn(all);
  const one = new Float64Array(binOf(least + span) + 1);
  for (const [value, times] of all) (one[binOf(value)] as number) += times / count;

  const { first, odds } = totalOf({ first: 0, odds: one }, few.length);
  const tail = (chances: Float64Array): Float64Array => {
    let sum = 0;
    return chances.map((chance) => (sum += chance));
  };
  const [atMost, atLeast] = [tail(odds), tail(odds.toReversed()).reverse()];
  const pOf = (at: number): number => Math.min(1, 2 * Math.min(atMost[at] ?? 0, atLeast[at] ?? 0));
  const meanAt = (at: number): number => least + (width * (first + at)) / few.length;
  return {
    p: pOf(few.reduce((sum, value) => sum + binOf(value), 0) - first),
    allowed: (level) => [
      meanAt(odds.findIndex((_, at) => pOf(at) > level)),
      meanAt(odds.findLastIndex((_, at) => pOf(at) > level)),
    ],
  };
}

/** At most the chance that the lowest or the highest of all the values would be one of the few, if it is. Otherwise 1. */
export function testRange(few: readonly number[], many: Histogram): number {
  const [least, most] = [many[0]?.[0] as number, many.at(-1)?.[0] as number];
  const count = timesIn(many) + few.length;
  return few.some((value) => value < least || value > most) ? Math.min(1, (2 * few.length) / count) : 1;
}
