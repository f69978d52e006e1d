import type { Estimate, Interval, Metrics } from "../results/results.ts";
import type { ArmTally, Histogram, MetricInfo, Tally } from "../results/tally.ts";
import { zFor } from "./critical.ts";
import {
  effectiveEvents,
  enoughEvents,
  isNearlyConstant,
  meanInterval,
  reachBeyond,
  type Tails,
} from "./mean-interval.ts";
import { meanOf, momentsOf, percentile, sumOfSquares } from "./moments.ts";
import { limitsOf, unseenSize } from "./scale.ts";

type Histograms = ArmTally["histograms"];

export const UNKNOWN: Interval = { value: null, low: null, high: null };

export function wilson(count: number, n: number, confidence: number): Interval {
  if (n === 0) return UNKNOWN;
  const z = zFor(confidence);
  const centre = (count + (z * z) / 2) / (n + z * z);
  const half = (z * Math.sqrt((count * (n - count)) / n + (z * z) / 4)) / (n + z * z);
  return { value: count / n, low: count === 0 ? 0 : centre - half, high: count === n ? 1 : centre + half };
}

export function estimateRate(histogram: Histogram, confidence: number): Estimate {
  const moments = momentsOf(histogram);
  const [n, count] = [Number(moments.n), Number(moments.sum)];
  // Spreading would make each estimate several times as large, and a sweep holds a hundred for each point.
  const { value, low, high } = wilson(count, n, confidence);
  return { value, low, high, n, count };
}

/** For a verdict. Wilson's interval lets a few events pass for a higher rate too often, so this widens it for them. */
export function estimateRateStrictly(histogram: Histogram, confidence: number): Estimate {
  const rate = estimateRate(histogram, confidence);
  const { value, low, high, n, count = 0 } = rate;
  if (value === null || Math.min(count, n - count) >= enoughEvents(confidence)) return rate;
  const half = zFor(confidence) * Math.sqrt((value * (1 - value)) / n);
  return {
    ...rate,
    low: Math.max(0, Math.min(low as number, value - half)),
    high: Math.min(1, Math.max(high as number, value + half)),
  };
}

function tailsOf(info: MetricInfo, histograms: Histograms, mean: number): Tails {
  const sample = histograms[info.name] as Histogram;
  const events = effectiveEvents(sample);
  const limits = limitsOf(info);
  if (limits !== undefined) return { events, below: mean - limits[0], above: limits[1] - mean };
  if (events === 0) {
    const size = unseenSize(info, histograms);
    return { events, below: info.source === undefined ? mean : size, above: size };
  }
  const below = reachBeyond(mean - (percentile(sample, 0) as number), events);
  const above = reachBeyond((percentile(sample, 100) as number) - mean, events);
  const either = Math.max(below, above);
  return isNearlyConstant(sample) ? { events, below: either, above: either } : { events, below, above };
}

/** A quantity that was never negative is taken to be so always, unless a scenario's own has hardly varied. */
function rangeOf(info: MetricInfo, sample: Histogram): [least: number, most: number] {
  const mayBeNegative =
    (percentile(sample, 0) as number) < 0 || (info.source === "scenario" && isNearlyConstant(sample));
  return limitsOf(info) ?? [mayBeNegative ? Number.NEGATIVE_INFINITY : 0, Number.POSITIVE_INFINITY];
}

function estimateQuantity(info: MetricInfo, histograms: Histograms, confidence: number): Estimate {
  const sample = histograms[info.name] ?? [];
  const moments = momentsOf(sample);
  const n = Number(moments.n);
  const [min = null, p5, p50, p95, max] = [0, 5, 50, 95, 100].map((percent) => percentile(sample, percent));
  if (n < 2) return { value: min, low: null, high: null, n, sd: null, min, p5, p50, p95, max };
  const value = meanOf(moments);
  const sd = Math.sqrt(sumOfSquares(moments) / (n - 1));
  const { low, high } = meanInterval(
    { value, error: sd / Math.sqrt(n), n, sd },
    tailsOf(info, histograms, value),
    confidence,
  );
  const [least, most] = rangeOf(info, sample);
  return {
    value,
    low: low === null ? null : Math.max(low, least),
    high: high === null ? null : Math.min(high, most),
    n,
    sd,
    min,
    p5,
    p50,
    p95,
    max,
  };
}

export function estimate(info: MetricInfo, { histograms }: Pick<ArmTally, "histograms">, confidence: number): Estimate {
  return info.kind === "rate"
    ? estimateRate(histograms[info.name] ?? [], confidence)
    : estimateQuantity(info, histograms, confidence);
}

/** Every metric of the catalogue that the arm has. */
export function estimateAll(catalogue: readonly MetricInfo[], arm: ArmTally, confidence: number): Metrics {
  const present = catalogue.filter(({ name }) => Object.hasOwn(arm.histograms, name));
  return Object.fromEntries(present.map((info) => [info.name, estimate(info, arm, confidence)]));
}

export function estimateIn(tally: Tally, arm: number, info: MetricInfo, confidence: number): Estimate {
  return estimate(info, tally.arms[arm] ?? { histograms: {} }, confidence);
}

export function halfWidth({ low, high }: Interval): number {
  return low === null || high === null ? Number.POSITIVE_INFINITY : (high - low) / 2;
}
