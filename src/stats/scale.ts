// What is known of a metric's size apart from its own sample, for when that sample never varied.
import type { ArmTally, MetricInfo } from "../results/tally.ts";

type Histograms = ArmTally["histograms"];

const largestByFamily = new WeakMap<Histograms, Map<string, number>>();
const familyOf = (metric: string): string => metric.split(".", 1)[0] as string;

/** The least and most that a rate or an edge can be. Other metrics have no such limits. */
export function limitsOf({ kind, name, source }: MetricInfo): [least: number, most: number] | undefined {
  if (kind === "rate") return [0, 1];
  return source === undefined && familyOf(name) === "edge" ? [-1, 1] : undefined;
}

/**
 * How far from its usual value a metric might be in a battle that was not seen. One of the engine's takes the largest
 * value in its family, such as any `damageTaken.*`. Nothing shows the size of a scenario's or rule set's own.
 */
export function unseenSize({ name, source }: MetricInfo, histograms: Histograms): number {
  if (source !== undefined) return Number.POSITIVE_INFINITY;
  let largest = largestByFamily.get(histograms);
  if (largest === undefined) {
    largest = new Map();
    for (const [metric, bins] of Object.entries(histograms))
      largest.set(familyOf(metric), Math.max(largest.get(familyOf(metric)) ?? 0, bins.at(-1)?.[0] ?? 0));
    largestByFamily.set(histograms, largest);
  }
  return largest.get(familyOf(name)) || Number.POSITIVE_INFINITY;
}
