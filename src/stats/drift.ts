// The difference between two separate runs, from their summaries alone: a baseline stores no counts.
import type { Estimate, Interval } from "../results/results.ts";
import { zFor } from "./critical.ts";
import { halfWidth, UNKNOWN, wilson } from "./estimates.ts";
import { enoughEvents, meanInterval, reachBeyond, unseenRate } from "./mean-interval.ts";

/** The share of the allowed drift that the interval may take, if an unchanged scenario is to pass nearly always. */
const ROOM_FOR_ERROR = 2 / 3;
const MOST_TIMES_LONGER = 1e12;

/** One run's interval. `size` is how far from the mean a value that it missed may lie. */
function intervalOf({ value, count, n, sd, min, max }: Estimate, size: number, confidence: number): Interval {
  if (count !== undefined) return wilson(count, n, confidence);
  if (value === null || sd === null || sd === undefined) return UNKNOWN;
  const furthest = Math.max((max ?? value) - value, value - (min ?? value));
  // The fewest effective events that a sample with this spread and these extremes can have.
  const events = furthest === 0 ? 0 : ((n - 1) * sd * sd) / (furthest * furthest);
  if (events < enoughEvents(0.95)) {
    const reach = reachBeyond(size, events);
    return meanInterval({ value, error: sd / Math.sqrt(n), n }, { events, below: reach, above: reach }, confidence);
  }
  const half = Math.max((zFor(confidence) * sd) / Math.sqrt(n), unseenRate(n, confidence));
  return { value, low: value - half, high: value + half };
}

function intervalsOf(runs: readonly Estimate[], unseenSize: number, confidence: number): Interval[] {
  const extremes = runs.flatMap(({ min, max }) => [min ?? [], max ?? []].flat());
  const size = Math.max(...extremes) - Math.min(...extremes) || unseenSize;
  return runs.map((run) => intervalOf(run, size, confidence));
}

/** Counts the error of both runs, by Newcombe's method. `unseenSize` gives the scale if neither run varied. */
export function driftBetween(before: Estimate, after: Estimate, unseenSize: number, confidence: number): Interval {
  const [a, b] = intervalsOf([before, after], unseenSize, confidence) as [Interval, Interval];
  if (a.value === null || b.value === null) return UNKNOWN;
  const value = b.value - a.value;
  if (a.low === null || a.high === null || b.low === null || b.high === null) return { ...UNKNOWN, value };
  const length = (p: number, q: number): number => Math.sqrt(p * p + q * q);
  return {
    value,
    low: value - length(b.value - b.low, a.high - a.value),
    high: value + length(b.high - b.value, a.value - a.low),
  };
}

/** The half-width that a drift from this baseline has, however many battles are fought against it. */
export function baselineError(before: Estimate, unseenSize: number, confidence: number): number {
  return halfWidth(intervalsOf([before], unseenSize, confidence)[0] as Interval);
}

/** How many times longer than `run` two runs must be, to show that they differ by less than `most`. At least 1. */
export function timesLonger(run: Estimate, unseenSize: number, most: number, confidence: number): number {
  for (let times = 1; times < MOST_TIMES_LONGER; times *= 1.1) {
    const longer = { ...run, n: run.n * times, count: run.count === undefined ? undefined : run.count * times };
    if (halfWidth(driftBetween(longer, longer, unseenSize, confidence)) <= ROOM_FOR_ERROR * most) return times;
  }
  return Number.POSITIVE_INFINITY;
}
