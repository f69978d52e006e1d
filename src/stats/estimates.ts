import type { Estimate, Interval, Metrics } from "../results/results.ts";
import type { ArmTally, Histogram, MetricInfo, Tally } from "../results/tally.ts";
import { tFor, zFor } from "./critical.ts";
import { meanOf, momentsOf, percentile, scatterOf } from "./moments.ts";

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
  return { ...wilson(count, n, confidence), n, count };
}

export function estimateQuantity(histogram: Histogram, confidence: number): Estimate {
  const moments = momentsOf(histogram);
  const n = Number(moments.n);
  const [min = null, p5, p50, p95, max] = [0, 5, 50, 95, 100].map((percent) => percentile(histogram, percent));
  const spread = { min, p5, p50, p95, max };
  if (n < 2) return { ...UNKNOWN, value: min, n, sd: null, ...spread };
  const value = meanOf(moments);
  const sd = Math.sqrt(scatterOf(moments) / (n - 1));
  // A value that never varied may yet be off by one in battles too rare to have been seen.
  const half = Math.max((tFor(confidence, n - 1) * sd) / Math.sqrt(n), wilson(0, n, confidence).high as number);
  return { value, low: value - half, high: value + half, n, sd, ...spread };
}

/** An edge lies between −1 and 1, and the engine's other quantities are never negative. */
function bounded(estimate: Estimate, { name, source }: MetricInfo): Estimate {
  const { low, high, min } = estimate;
  if (low === null || high === null) return estimate;
  if (name.startsWith("edge.") && source === undefined)
    return { ...estimate, low: Math.max(low, -1), high: Math.min(high, 1) };
  return (min as number) >= 0 ? { ...estimate, low: Math.max(low, 0) } : estimate;
}

export function estimate(info: MetricInfo, histogram: Histogram, confidence: number): Estimate {
  return info.kind === "rate"
    ? estimateRate(histogram, confidence)
    : bounded(estimateQuantity(histogram, confidence), info);
}

/** Every metric of the catalogue that the arm has. */
export function estimateAll(catalogue: readonly MetricInfo[], { histograms }: ArmTally, confidence: number): Metrics {
  const present = catalogue.filter(({ name }) => Object.hasOwn(histograms, name));
  return Object.fromEntries(
    present.map((info) => [info.name, estimate(info, histograms[info.name] as Histogram, confidence)]),
  );
}

export function halfWidth({ low, high }: Interval): number {
  return low === null || high === null ? Number.POSITIVE_INFINITY : (high - low) / 2;
}

export function estimateIn(tally: Tally, arm: number, info: MetricInfo, confidence: number): Estimate {
  return estimate(info, tally.arms[arm]?.histograms[info.name] ?? [], confidence);
}
