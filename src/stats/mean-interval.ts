// The interval of a mean. Student's is right when many battles share the spread. When a few hold most of it, as with
// rare plunder, the sample may have missed others like them, and the interval must leave room for those.
import type { Interval } from "../results/results.ts";
import { type Histogram, timesIn } from "../results/tally.ts";
import { tFor, zFor } from "./critical.ts";
import { meanOf, momentsOf } from "./moments.ts";

/** A measured mean and its standard error. */
export interface Mean {
  value: number;
  error: number;
  n: number;
  /** The standard deviation, where the error is that over √n. */
  sd?: number;
}

/** What a sample shows of the values that it may have missed. */
export interface Tails {
  /** See `effectiveEvents`. */
  events: number;
  /** How far below, and above, the mean a missed value may lie. Infinite if nothing shows the scale. */
  below: number;
  above: number;
}

/** Fewer exceptions than this don't show which way, or how far, the next will lie. */
const FEW_EXCEPTIONS = 5;
/** The largest of k events is taken to fall short of the next by a factor of 1 + this ÷ k. Set by calibration. */
const SHORTFALL = 4;

/** How many events Student's interval needs. The far tails of a strict confidence take longer to become normal. */
export function enoughEvents(confidence: number): number {
  return confidence <= 0.95 ? 30 : 150;
}

/**
 * How many battles the spread rests on: 8 for eight equal windfalls, a third of them all for a normal curve, and 0 if
 * nothing varied. It is (Σd²)² ÷ Σd⁴, where d is a value's distance from its sample's mean.
 */
export function effectiveEvents(...samples: Histogram[]): number {
  let [squares, fourths] = [0, 0];
  for (const sample of samples) {
    const mean = meanOf(momentsOf(sample));
    for (const [value, times] of sample) {
      const square = (value - mean) * (value - mean);
      squares += times * square;
      fourths += times * square * square;
    }
  }
  return fourths === 0 ? 0 : (squares * squares) / fourths;
}

/** Whether all but a few battles gave the same value. */
export function isNearlyConstant(sample: Histogram): boolean {
  const all = timesIn(sample);
  return sample.some(([, times]) => all - times < FEW_EXCEPTIONS);
}

/** How far a missed value may lie from the mean, if the furthest one seen lay `distance` away. */
export function reachBeyond(distance: number, events: number): number {
  return events === 0 ? distance : distance * (1 + SHORTFALL / events);
}

/** Wilson's upper bound on the rate of something that did not happen in `n` battles. */
export function unseenRate(n: number, confidence: number): number {
  const z = zFor(confidence);
  return (z * z) / (n + z * z);
}

/** Never narrower than if the value were off by one in battles too rare to have been seen. */
export function studentInterval({ value, error, n, sd }: Mean, confidence: number): Interval {
  if (n < 2) return { value, low: null, high: null };
  const t = tFor(confidence, n - 1);
  // The two products can differ in their last bit, and stored results hold each as it is here.
  const half = Math.max(sd === undefined ? t * error : (t * sd) / Math.sqrt(n), unseenRate(n, confidence));
  return { value, low: value - half, high: value + half };
}

/** Student's interval, widened if the events are few. An end is null if its reach is infinite. */
export function meanInterval(mean: Mean, { events, below, above }: Tails, confidence: number): Interval {
  const student = studentInterval(mean, confidence);
  const { value, error, n } = mean;
  if (student.low === null || student.high === null || events >= enoughEvents(confidence)) return student;
  const [z, t] = [zFor(confidence), tFor(confidence, n - 1)];
  const margin = (reach: number): number => {
    if (events === 0) return reach * unseenRate(n, confidence);
    // One more event is imagined at full reach, and the skew of a sum of rare events is allowed for. For equal
    // events this comes within 6% of the exact Poisson bound at 95%, and needs no function that machines differ on.
    const step = reach / n;
    return (step * (z * z + 2)) / 3 + t * Math.sqrt(error * error + step * step);
  };
  return {
    value,
    low: Number.isFinite(below) ? Math.min(student.low, value - margin(below)) : null,
    high: Number.isFinite(above) ? Math.max(student.high, value + margin(above)) : null,
  };
}
