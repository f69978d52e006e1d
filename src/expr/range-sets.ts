// Arithmetic on sets of whole numbers, each a list of ranges that are sorted and apart. Where the exact set would be
// large, the result also holds numbers that lie between its members.
import { ANY_NUMBER, type Range, sortRanges } from "./ranges.ts";

type Ranges = readonly Range[];

const MOST_PAIRS = 20_000;
const MOST_LISTED = 128;
const MOST_ADDED = 12;

export const span = (low: number, high: number): Range[] => [{ low, high }];
export const exactly = (value: number): Range[] => span(value, value);

export function bounds(set: Ranges): Range {
  return { low: set[0]?.low ?? -Infinity, high: set.at(-1)?.high ?? Infinity };
}

export function union(ranges: Ranges): Range[] {
  const joined: Range[] = [];
  for (const { low, high } of sortRanges(ranges)) {
    const last = joined.at(-1);
    if (last !== undefined && low <= last.high + 1) last.high = Math.max(last.high, high);
    else joined.push({ low, high });
  }
  return joined;
}

export function negated(set: Ranges): Range[] {
  return set.map(({ low, high }) => ({ low: 0 - high, high: 0 - low })).reverse();
}

/** The union of `join` over every pair of ranges. */
export function combine(a: Ranges, b: Ranges, join: (x: Range, y: Range) => Range): Range[] {
  const joined =
    a.length * b.length > MOST_PAIRS ? [join(bounds(a), bounds(b))] : a.flatMap((x) => b.map((y) => join(x, y)));
  return joined.some(({ low, high }) => Number.isNaN(low) || Number.isNaN(high)) ? [...ANY_NUMBER] : union(joined);
}

export function add(a: Ranges, b: Ranges): Range[] {
  return combine(a, b, (x, y) => ({ low: x.low + y.low, high: x.high + y.high }));
}

/** A small set as its single numbers, since `10 * d6` is six numbers and not 10 to 60. */
function listed(set: Ranges): Ranges {
  const size = set.reduce((total, { low, high }) => total + high - low + 1, 0);
  if (!(size <= MOST_LISTED)) return set;
  return set.flatMap(({ low, high }) => Array.from({ length: high - low + 1 }, (_, i) => exactly(low + i)).flat());
}

/** For an operation that is at its least and its most where its inputs are at theirs. */
function atCorners(operate: (x: number, y: number) => number): (x: Range, y: Range) => Range {
  return (x, y) => {
    const corners = [x.low, x.high].flatMap((one) => [y.low, y.high].map((other) => operate(one, other)));
    return { low: Math.min(...corners), high: Math.max(...corners) };
  };
}

const product = atCorners((x, y) => (x === 0 || y === 0 ? 0 : x * y));

export function multiplied(a: Ranges, b: Ranges): Range[] {
  return combine(listed(a), listed(b), product);
}

const isPositive = (set: Ranges): boolean => bounds(set).low > 0 && Number.isFinite(bounds(set).high);

export function divided(a: Ranges, b: Ranges): Ranges {
  return isPositive(b)
    ? combine(
        a,
        listed(b),
        atCorners((x, y) => Math.floor(x / y)),
      )
    : ANY_NUMBER;
}

export function remainders(a: Ranges, b: Ranges): Ranges {
  if (!isPositive(b)) return ANY_NUMBER;
  return combine(listed(a), listed(b), (x, y) => {
    if (x.low < x.high || y.low < y.high) return { low: 0, high: y.high - 1 };
    const left = x.low - y.low * Math.floor(x.low / y.low);
    return { low: left, high: left };
  });
}

/** The sums of any of these counts of numbers, each from `each`. */
export function sumOf(counts: Ranges, each: Ranges): Range[] {
  const { high } = bounds(counts);
  if (high > MOST_ADDED || each.length === 1) return combine(listed(counts), [bounds(each)], product);
  const sums: Range[] = [];
  for (let count = 0, sum = exactly(0); count <= high; count++, sum = add(sum, each)) {
    if (counts.some((range) => range.low <= count && count <= range.high)) sums.push(...sum);
  }
  return union(sums);
}
